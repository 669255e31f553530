import { all, castOf, type RuleContext } from '@wine-dark-sea/rules/core';
import {
  nameOf,
  PARTS,
  STANCES,
  type Statement,
  sheetOf,
  turnOf,
  USES,
  usableAdverbs,
  usableVerbs,
  type War,
} from '@wine-dark-sea/rules/war-of-words';
import { type Choice, type Move, move } from './chooser';

export const WORDS_WEIGHTS: Record<string, number> = {
  'words.begin': 4,
  'words.stance': 200,
  'words.declare': 120,
  'words.roll': 200,
  'words.keep': 200,
  'words.buy': 60,
  'words.allow': 120,
  'words.let-stand': 60,
  'words.pass': 20,
  'words.spend': 30,
  'words.hinder': 30,
  'words.strike': 10,
  'words.bar': 10,
  'words.set-difficulty': 10,
  'words.end': 6,
  'words.write-sheet': 1,
  'words.add-word': 1,
  'words.remove-word': 1,
  'words.injure': 1,
  'words.close-injury': 1,
};

function injury({ one, flip }: Choice) {
  return { words: 'a split lip', hinders: flip() ? one(STANCES) : null };
}

function statementBy(
  { table }: RuleContext,
  war: War,
  character: string,
  { pick, one, idOf, flip }: Choice,
): Statement {
  const stance = war.fighters.find(({ id }) => id === character)?.stance ?? 'fire';
  const verb = one(usableVerbs(table, character, stance).slice(0, 5))?.word;
  const { equipment, relationships } = sheetOf(table, character);
  const words = [
    pick(4) === 0 && 'Under cover of night,',
    `I ${one(usableAdverbs(table, character, stance)) ?? ''} ${verb}`,
    flip() ? nameOf(table, idOf(war.fighters)) : 'the gate',
    flip() && `with my ${one(equipment)?.name}`,
    flip() && `for ${one(relationships)}`,
  ];
  const tapped = pick(4) === 0;
  return {
    character,
    text: tapped ? '' : words.filter(Boolean).join(' '),
    fixes: tapped ? { verb } : {},
    misused: pick(5) === 0,
    doubled: pick(3) === 0,
    drawsFire: pick(5) === 0,
    task: one(war.tasks)?.id ?? null,
  };
}

function warMoves(ctx: RuleContext, war: War, contest: string, choice: Choice): Move[] {
  const { pick, one, idOf, flip, text } = choice;
  const { phase, fighters } = war;
  const [step, terms] = [
    { contest, step: war.step },
    { contest, terms: war.terms },
  ];
  const speaker = phase.at === 'answer' ? one(phase.open) : turnOf(war);
  const spending = () => ({ ...terms, character: idOf(fighters), use: one(USES), reason: text() });
  const purchases = [
    { type: 'box' },
    { type: 'advantage', ally: idOf(fighters) },
    { type: 'injury', injury: injury(choice) },
    { type: 'effect', words: flip() ? text() : '' },
    { type: 'nothing' },
  ];
  return [
    ...fighters
      .filter(({ picked }) => !picked || pick(8) === 0)
      .map(({ id }) => move('words.stance', { ...step, picks: [{ character: id, stance: one(STANCES) }] })),
    ...(speaker ? [move('words.declare', { ...step, ...statementBy(ctx, war, speaker, choice) })] : []),
    ...purchases.map((buys) => move('words.buy', { ...step, buys })),
    move('words.roll', terms),
    move('words.keep', { ...step, die: pick(2) }),
    move('words.pass', step),
    move('words.let-stand', step),
    move('words.set-difficulty', { ...step, difficulty: 1 + pick(4) }),
    move('words.strike', { ...terms, part: one([...PARTS, 'use', 'injury']), struck: pick(4) > 0 }),
    move('words.bar', { ...terms, obstacle: text() }),
    move('words.drop-task', { contest, task: idOf(war.tasks) }),
    move('words.weigh', { contest, weighed: flip() }),
    move('words.allow', terms),
    move('words.spend', spending()),
    move('words.hinder', spending()),
    move('words.end', { contest, winner: one([0, 1, null]) }),
  ];
}

export function wordsMoves(ctx: RuleContext, choice: Choice): Move[] {
  const { table } = ctx;
  const { pick, one, idOf, flip, player, text } = choice;
  const [war, contest] = [table.war.get('war'), table.contest.get('contest')];
  const cast = castOf(table).map(({ id }) => id);
  const drawn = (count: number) =>
    Array.from({ length: count }, () => cast.splice(pick(cast.length || 1), 1)[0] ?? 'nobody');
  const camp = () => ({ characters: drawn(1 + pick(2)), aim: flip() ? text() : '', boxes: 1 + pick(5) });
  const character = player();
  const { kind: _kind, id: _id, injuries, ...sheet } = sheetOf(table, character);
  const word = one(['row', 'cast off', 'beseech', 'wisely']);
  return [
    move('words.begin', { goal: text(), sides: [camp(), camp()], weighed: flip() }),
    move('words.write-sheet', { character, sheet: { ...sheet, specialty: one(sheet.verbs) } }),
    move('words.add-word', { part: word === 'wisely' ? 'adverb' : 'verb', word, stance: one(STANCES), forms: [] }),
    move('words.remove-word', { word: idOf(all(table, 'word')) }),
    move('words.injure', { character, injury: injury(choice) }),
    move('words.close-injury', { character, injury: idOf(injuries), lasting: flip() }),
    ...(war && contest ? warMoves(ctx, war, contest.contest, choice) : []),
  ];
}
