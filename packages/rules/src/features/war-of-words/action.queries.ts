import type { Table } from '../../engine';
import {
  listOf,
  type Message,
  msg,
  type Phrase,
  quoted,
  type Refusal,
  refuse,
  refuseIf,
  series,
  signed,
} from '../../lib';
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
import { generalVerb, lookUp, wordsOf } from './lexicon.queries';
import { classOf, QUALITY_NAMES, STANCE_WORDS } from './names';
import { readerOf } from './readers';
import type { Mark, Parts, Vocabulary } from './reading/reader';
import { sheetOf } from './ready-made.queries';
import { readSentence } from './sentence';
import { alliesOf, fighterOf, isFighting, isSpeaking, nameOf, opponentsOf, tasksOf } from './war.queries';
import { composeSentence, nameOfAction } from './writing';

type Term = { why: Phrase; by: number };
/** With no sides it has been dropped. */
type Die = { sides: number; why: Phrase };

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
  notes: Message[];
  task: Task | undefined;
  difficulty: number;
  refusal: Refusal | null;
};

const EDGE_NAMES: Record<Edge['from'], Message> = {
  advantage: msg('advantage-2', 'advantage'),
  side: msg('side-advantage', 'the side’s advantage'),
  cover: msg('fire-drawn-ally', 'fire drawn by an ally'),
  disadvantage: msg('disadvantage-2', 'disadvantage'),
};

export function summed(terms: readonly Term[]): Message {
  return series(
    terms.map(({ why, by }) => series([why, signed(by)])),
    ', ',
  );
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
  return die.sides
    ? die
    : { ...die, why: msg('below-d4-dropped', '{why}: below a d4, so it is dropped', { why: die.why }) };
}

function dieOfVerb(sheet: WordSheet, stance: Stance, verb: Lexeme, steps: Term[]): Die | null {
  const sides = dieOf(sheet, stance, verb, total(steps));
  if (sides === null) return null;
  const standing = verb.stance
    ? sheet.verbs.includes(verb.word)
      ? msg('known', '{class}, known, in {name}', { class: classOf(verb), name: STANCE_WORDS[stance] })
      : msg('not-known', '{class}, not known, in {name}', { class: classOf(verb), name: STANCE_WORDS[stance] })
    : classOf(verb);
  const base = msg('d', '“{word}”: d{die} as {standing}', {
    word: verb.word,
    die: dieOf(sheet, stance, verb, 0) ?? 0,
    standing,
  });
  return dropped({
    sides,
    why: steps.length ? msg('steps', '{base}; steps for {sum}', { base, sum: summed(steps) }) : base,
  });
}

function dieOfItem(item: Item, misused: boolean): Die {
  const base = msg('d-quality', '{item}: d{equipmentDie} for {name} quality', {
    item: item.name,
    equipmentDie: equipmentDie({ ...item, misused: false, damaged: false }),
    name: QUALITY_NAMES[item.quality],
  });
  const steps = series([misused && msg('misuse-1', 'misuse −1'), item.damaged && msg('damage-1', 'damage −1')], ', ');
  return dropped({
    sides: equipmentDie({ ...item, misused }),
    why: steps.text ? msg('steps-for', '{base}; steps for {steps}', { base, steps }) : base,
  });
}

function whyNoVerb(name: string, stance: Stance, verb: Lexeme | undefined): Message {
  if (!verb)
    return msg('needs-verb-say', 'That needs a verb, to say what {name} {name, select, many {do} other {does}}.', {
      name,
    });
  const { word } = verb;
  return verb.stance === OPPOSITE[stance]
    ? msg(
        'stands-which-opposes',
        '“{word}” is {class}, and {name} {name, select, many {stand} other {stands}} in {stance}, which opposes it.',
        { word, class: classOf(verb), name, stance: STANCE_WORDS[stance] },
      )
    : msg(
        'not-know-use',
        '{name} {name, select, many {do} other {does}} not know “{word}”, {class}, and so can use it only in {stance}.',
        { name, word, class: classOf(verb), stance: STANCE_WORDS[verb.stance ?? stance] },
      );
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
  const term = (holds: boolean, why: Phrase, by: number): Term[] => (holds ? [{ why, by }] : []);
  const edges = (on: Edge['on']) =>
    fighter.edges.filter((edge) => edge.on === on).map(({ from, by }) => ({ why: EDGE_NAMES[from], by }));

  const verbStands = stands('verb', parts.verb);
  const helps = adverb !== undefined && vocabulary.worth(adverb) > 0;
  const bond = sheet.relationships.find((name) => name === parts.relationship);
  const automatic = [
    ...term(helps && stands('adverb', parts.adverb), quoted(parts.adverb ?? ''), 1),
    ...term(stands('relationship', bond), msg('tie', 'the tie to {bond}', { bond: bond ?? '' }), 1),
    ...edges('successes'),
    ...term(said.drawsFire, msg('drawing-fire', 'drawing fire'), -1),
  ];
  const equipment =
    item && stands('equipment', item.name) && dieOfItem(item, said.misused || !stands('use', item.name));
  const target = stands('target', parts.target?.words) ? parts.target : null;
  const injuries = listOf(injuriesTo(sheet, verb));
  const steps = [
    ...term(parts.verb === sheet.specialty, msg('specialty', 'specialty'), 1),
    ...term(stands('situation', parts.situation), msg('situation', 'the situation'), 1),
    ...term(stands('injury', injuries.text), injuries, -1),
    ...edges('steps'),
  ];
  const die = verb && verbStands ? dieOfVerb(sheet, stance, verb, steps) : null;

  const name = nameOfAction(vocabulary.language, parts.verb, target);
  const tasks = war.phase.at === 'action' ? tasksOf(war, fighter.id) : [];
  const task = tasks.find(({ id }) => id === said.task) ?? tasks.find((one) => sameAction(table, one.name, name));
  const obstacle = tasks.find(({ bars }) => sameAction(table, bars, name));
  const offer = usableVerbs(table, fighter.id, stance).map(({ word }) => word);
  const unusable =
    parts.verb && !verbStands
      ? msg('gm-struck', 'The GM has struck “{verb}”.', { verb: parts.verb })
      : whyNoVerb(who, stance, verb);
  const instead = offer
    .filter((word) => word !== parts.verb)
    .slice(0, 3)
    .map(quoted);
  const missing = (parts.equipment && !item ? parts.equipment : null) ?? (bond ? null : parts.relationship);
  const idle =
    adverb?.stance === stance
      ? msg('not-know', '{who} does not know it', { who })
      : msg('not-stance', 'it is not of the {name} stance', { name: STANCE_WORDS[stance] });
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
    notes:
      parts.adverb && !helps
        ? [msg('adds-nothing', '“{adverb}” adds nothing: {idle}.', { adverb: parts.adverb, idle })]
        : [],
    task,
    difficulty: (war.phase.at === 'action' ? war.phase.difficulty : null) ?? task?.difficulty ?? 1,
    refusal:
      (die ? null : refuse(msg('would-work', '{unusable} {instead} would work.', { unusable, instead }))) ??
      refuseIf(
        obstacle,
        msg('barred-until-obstacle', 'That is barred until an obstacle is cleared: {obstacle}.', {
          obstacle: obstacle?.name ?? '',
        }),
      ) ??
      refuseIf(missing, msg('not-sheet', '“{missing}” is not on {who}’s sheet.', { missing: missing ?? '', who })) ??
      refuseIf(
        target?.character === fighter.id,
        msg('cannot-own-target', '{who} cannot be their own target.', { who }),
      ) ??
      refuseIf(
        said.doubled && fighter.actions < 2,
        msg('rolling-twice-takes', 'Rolling twice takes two actions, and {who} has one.', { who }),
      ) ??
      refuseIf(
        said.drawsFire && !vocabulary.allies.length,
        msg('no-ally-draw', '{who} has no ally to draw fire from.', { who }),
      ),
  };
}
