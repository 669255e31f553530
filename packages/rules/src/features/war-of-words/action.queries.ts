import type { Table } from '../../engine';
import { does, listed, type Refusal, refuse, refuseIf, signed } from '../../lib';
import { equipmentDie, OPPOSITE, type Stance, verbDie } from '../../model/dice/war-of-words';
import type {
  Edge,
  Fighter,
  Item,
  Lexeme,
  Statement,
  Strikable,
  Target,
  Task,
  War,
  WordSheet,
} from '../../model/records/war-of-words';
import { languageOf } from '../../state';
import { classOf, generalVerb, lookUp, wordsOf } from './lexicon.queries';
import { readerOf } from './readers';
import type { Mark, Parts, Vocabulary } from './reading/reader';
import { sheetOf } from './ready-made.queries';
import { readSentence } from './sentence';
import { alliesOf, fighterOf, isFighting, isSpeaking, nameOf, opponentsOf, tasksOf } from './war.queries';
import { composeSentence, nameOfAction } from './writing';

type Term = { why: string; by: number };
/** With no sides it has been dropped. */
type Die = { sides: number; why: string };

/** All that follows from a statement. The browser shows this, and the server works it out again to roll it. */
export type Action = {
  /** Such as “climb the wall”. */
  name: string;
  sentence: string;
  marks: Mark[];
  parts: Parts;
  vocabulary: Vocabulary;
  /** What the GM could strike, and whether they have. */
  claims: { part: Strikable; words: string; struck: boolean }[];
  target: Target | null;
  verb: Die | null;
  equipment: Die | null;
  automatic: Term[];
  /** Why a part adds nothing. */
  notes: string[];
  task: Task | undefined;
  difficulty: number;
  refusal: Refusal | null;
};

const EDGE_NAMES: Record<Edge['from'], string> = {
  advantage: 'advantage',
  side: 'the side’s advantage',
  cover: 'fire drawn by an ally',
  disadvantage: 'disadvantage',
};

export function summed(terms: readonly Term[]): string {
  return terms.map(({ why, by }) => `${why} ${signed(by)}`).join(', ');
}

export function total(terms: readonly Term[]): number {
  return terms.reduce((sum, { by }) => sum + by, 0);
}

function dieOf(sheet: WordSheet, stance: Stance, verb: Lexeme, steps: number): number | null {
  return verbDie({ verbStance: verb.stance, stance, known: sheet.verbs.includes(verb.word), steps });
}

function injuriesTo(sheet: WordSheet, verb: Lexeme | undefined): string[] {
  return sheet.injuries.flatMap(({ words, hinders }) => (hinders === verb?.stance ? words : []));
}

/** A verb's die by the sheet alone: with the specialty's step, and any injury's. */
function dieOnSheet(sheet: WordSheet, stance: Stance, verb: Lexeme): number | null {
  return dieOf(sheet, stance, verb, Number(verb.word === sheet.specialty) - Number(injuriesTo(sheet, verb).length > 0));
}

/** The verbs that give a character a die in a stance, the best first. */
export function usableVerbs(table: Table, character: string, stance: Stance) {
  const sheet = sheetOf(table, character);
  return wordsOf(table, 'verb')
    .flatMap((verb) => {
      const sides = dieOnSheet(sheet, stance, verb);
      return sides ? { word: verb.word, sides, known: sheet.verbs.includes(verb.word) } : [];
    })
    .sort((a, b) => b.sides - a.sides || Number(b.known) - Number(a.known));
}

export function usableAdverbs(table: Table, character: string, stance: Stance): string[] {
  return sheetOf(table, character).adverbs.filter((word) => lookUp(table, 'adverb', word)?.stance === stance);
}

function vocabularyOf(table: Table, war: War, sheet: WordSheet, stance: Stance): Vocabulary {
  const named = (fighters: Fighter[]) => fighters.map(({ id }) => ({ id, name: nameOf(table, id) }));
  return {
    language: languageOf(table),
    speaker: { id: sheet.id, name: nameOf(table, sheet.id) },
    verbs: wordsOf(table, 'verb'),
    adverbs: wordsOf(table, 'adverb'),
    equipment: sheet.equipment.map(({ name }) => name),
    relationships: sheet.relationships,
    opponents: named(opponentsOf(war, sheet.id)),
    allies: named(alliesOf(war, sheet.id)),
    worth: (word) =>
      word.part === 'verb'
        ? (dieOnSheet(sheet, stance, word) ?? -1) + 1
        : Number(word.stance === stance && sheet.adverbs.includes(word.word)),
  };
}

function dropped(die: Die): Die {
  return die.sides ? die : { ...die, why: `${die.why}: below a d4, so it is dropped` };
}

function dieOfVerb(sheet: WordSheet, stance: Stance, verb: Lexeme, steps: Term[]): Die | null {
  const sides = dieOf(sheet, stance, verb, total(steps));
  if (sides === null) return null;
  const known = sheet.verbs.includes(verb.word) ? 'known' : 'not known';
  const standing = verb.stance ? `${classOf(verb)}, ${known}, in ${stance}` : classOf(verb);
  const base = `“${verb.word}”: d${dieOf(sheet, stance, verb, 0)} as ${standing}`;
  return dropped({ sides, why: steps.length ? `${base}; steps for ${summed(steps)}` : base });
}

function dieOfItem(item: Item, misused: boolean): Die {
  const base = `${item.name}: d${equipmentDie({ ...item, misused: false, damaged: false })} for ${item.quality} quality`;
  const steps = [misused && 'misuse −1', item.damaged && 'damage −1'].filter(Boolean).join(', ');
  return dropped({ sides: equipmentDie({ ...item, misused }), why: steps ? `${base}; steps for ${steps}` : base });
}

function whyNoVerb(name: string, stance: Stance, verb: Lexeme | undefined): string {
  if (!verb) return `That needs a verb, to say what ${does(name, 'does')}.`;
  const { word } = verb;
  return verb.stance === OPPOSITE[stance]
    ? `“${word}” is ${classOf(verb)}, and ${does(name, 'stands')} in ${stance}, which opposes it.`
    : `${does(name, 'does')} not know “${word}”, ${classOf(verb)}, and so can use it only in ${verb.stance}.`;
}

/** A character who has left the war is a target like any other thing. */
function aimedAt(table: Table, war: War, target: Target | null): Target | null {
  if (target?.character && isFighting(war, target.character))
    return { ...target, words: nameOf(table, target.character) };
  return target?.words ? { character: null, words: target.words } : null;
}

/** The same words for the same action, however it was typed. */
export function sameAction(table: Table, a: string | null, b: string): boolean {
  const plain = readerOf(languageOf(table)).plainName;
  return a !== null && plain(a) === plain(b);
}

export function actionOf(table: Table, war: War, said: Statement): Action {
  const fighter = fighterOf(war, said.character);
  const stance = fighter.stance ?? 'fire';
  const sheet = sheetOf(table, fighter.id);
  const who = nameOf(table, fighter.id);
  const vocabulary = vocabularyOf(table, war, sheet, stance);
  const reading = readSentence(said.text, vocabulary, said.fixes);
  const parts = { ...reading.parts, target: aimedAt(table, war, reading.parts.target) };
  const verb = parts.verb ? (lookUp(table, 'verb', parts.verb) ?? generalVerb(parts.verb)) : undefined;
  const adverb = lookUp(table, 'adverb', parts.adverb);
  const item = sheet.equipment.find(({ name }) => name === parts.equipment);

  const claims: Action['claims'] = [];
  function stands(part: Strikable, words: string | null | undefined): boolean {
    if (!words) return false;
    const struck = isSpeaking(war.phase) && war.phase.struck.some((one) => one.part === part && one.words === words);
    claims.push({ part, words, struck });
    return !struck;
  }
  const term = (holds: boolean, why: string, by: number): Term[] => (holds ? [{ why, by }] : []);
  const edges = (on: Edge['on']) =>
    fighter.edges.filter((edge) => edge.on === on).map(({ from, by }) => ({ why: EDGE_NAMES[from], by }));

  const verbStands = stands('verb', parts.verb);
  const helps = adverb !== undefined && vocabulary.worth(adverb) > 0;
  const bond = sheet.relationships.find((name) => name === parts.relationship);
  const automatic = [
    ...term(helps && stands('adverb', parts.adverb), `“${parts.adverb}”`, 1),
    ...term(stands('relationship', bond), `the tie to ${bond}`, 1),
    ...edges('successes'),
    ...term(said.drawsFire, 'drawing fire', -1),
  ];
  const equipment =
    item && stands('equipment', item.name) && dieOfItem(item, said.misused || !stands('use', item.name));
  const target = stands('target', parts.target?.words) ? parts.target : null;
  const injuries = listed(injuriesTo(sheet, verb));
  const steps = [
    ...term(parts.verb === sheet.specialty, 'specialty', 1),
    ...term(stands('situation', parts.situation), 'the situation', 1),
    ...term(stands('injury', injuries), injuries, -1),
    ...edges('steps'),
  ];
  const die = verb && verbStands ? dieOfVerb(sheet, stance, verb, steps) : null;

  const name = nameOfAction(vocabulary.language, parts.verb, target);
  const tasks = war.phase.at === 'action' ? tasksOf(war, fighter.id) : [];
  const task = tasks.find(({ id }) => id === said.task) ?? tasks.find((one) => sameAction(table, one.name, name));
  const obstacle = tasks.find(({ bars }) => sameAction(table, bars, name));
  const offer = usableVerbs(table, fighter.id, stance).map(({ word }) => `“${word}”`);
  const unusable = parts.verb && !verbStands ? `The GM has struck “${parts.verb}”.` : whyNoVerb(who, stance, verb);
  const instead = offer.filter((word) => word !== `“${parts.verb}”`).slice(0, 3);
  const missing = (parts.equipment && !item ? parts.equipment : null) ?? (bond ? null : parts.relationship);
  const idle = adverb?.stance === stance ? `${who} does not know it` : `it is not of the ${stance} stance`;
  return {
    name,
    sentence: said.text || composeSentence(vocabulary, parts),
    marks: reading.marks,
    parts,
    vocabulary,
    claims,
    target,
    verb: die,
    equipment: equipment || null,
    automatic,
    notes: parts.adverb && !helps ? [`“${parts.adverb}” adds nothing: ${idle}.`] : [],
    task,
    difficulty: (war.phase.at === 'action' ? war.phase.difficulty : null) ?? task?.difficulty ?? 1,
    refusal:
      (die ? null : refuse(`${unusable} ${listed(instead)} would work.`)) ??
      refuseIf(obstacle, `That is barred until an obstacle is cleared: ${obstacle?.name}.`) ??
      refuseIf(missing, `“${missing}” is not on ${who}’s sheet.`) ??
      refuseIf(target?.character === fighter.id, `${who} cannot be their own target.`) ??
      refuseIf(said.doubled && fighter.actions < 2, `Rolling twice takes two actions, and ${who} has one.`) ??
      refuseIf(said.drawsFire && !vocabulary.allies.length, `${who} has no ally to draw fire from.`),
  };
}
