import { sampleIsland } from '@wine-dark-sea/testkit/rules/island';
import { FAILED, FULL, TIED } from '@wine-dark-sea/testkit/rules/samples';
import { atSea } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';
import { all, recordsOf, tableOf } from '../../src/engine';
import { answerTo } from '../../src/features/oracle/ask.commands';
import { nextBeat } from '../../src/features/oracle/beats.queries';
import { planHere, preparedPlanOf } from '../../src/features/oracle/plans.queries';
import { belongsInFile, resumeTable } from '../../src/game/saved-file';
import { ODDS, PROMPTS } from '../../src/model';
import { figuresOf } from '../../src/state';
import { passages } from './alone';

const dealt = () => atSea().withIslands(sampleIsland()).by('North', 'oracle.deal');
const landed = () => dealt().by('North', 'oracle.land', { source: 'test_noon' });
const pose = (game, trial, way?) => game.by('North', 'oracle.pose', { trial, declares: way !== undefined, way });
const tell = (game, card) => game.by('North', 'oracle.tell', { card });
const step = (game) => nextBeat(game.ruleContextOf('North')).step;

test.each([
  ['act', 'danger act', 'odysseus', 'The Fisher'],
  ['resist', 'danger goal', 'The Fisher', 'Odysseus'],
  ['send', 'danger send Perimedes', 'Perimedes', 'The Fisher'],
])('the GM declares “%s” with one command, and is ready', (way, goal, active, resisting) => {
  const game = pose(landed(), 'danger', way);
  const [first, second] = [game.live.active, game.live.resisting].map(
    ({ character }) => game.character(character).name,
  );

  expect([game.live.goal, first.toLowerCase(), second, game.live.gmReady]).toEqual([
    goal,
    active.toLowerCase(),
    resisting,
    true,
  ]);
});

test('a group pays nothing for a loss or for giving way, and its ties go on, in the island’s words', () => {
  const game = pose(landed(), 'danger', 'act');
  for (let ties = 0; ties < 4; ties++)
    game.conflict(TIED).on('North', 'conflict.press-on', { roll: game.live.roll, text: '', ready: false });
  expect(passages(game).slice(-4, -2)).toEqual(['the first tie', 'the second tie']);
  tell(pose(tell(game.conflict(FAILED).narrate(), 'outcome'), 'temptation', 'yield'), 'outcome');

  expect(passages(game).slice(-3)).toEqual(['danger act lost', 'temptation note', 'temptation yield lost']);
  expect([game.scores('odysseus'), game.odysseus.vulnerabilities]).toEqual([[6, 6], []]);
});

test('a way in of the players’ own settles the trial, with no words of the island’s', () => {
  const game = pose(landed(), 'danger');
  game.declare('odysseus', figuresOf(game.table)[0].id).conflict(FAILED).narrate();

  expect([step(game), game.table.encounter.size]).toEqual(['follower', 0]);
});

test('a trial that is called off can be taken another way, and any card can be passed over', () => {
  const game = pose(landed(), 'danger', 'act').on('North', 'conflict.void');
  expect(step(game)).toBe('declare');
  for (const card of ['danger', 'temptation']) game.by('North', 'oracle.pass-over', { card });
  expect(step(game)).toBe('secret');

  expect(step(game.by('North', 'oracle.pass-over', { card: 'secret' }))).not.toBe('secret');
  expect(passages(game)).not.toContain('the secret');
});

test('a won trial advances the motivation that it bears on, and the table can say otherwise', () => {
  const game = landed().by('North', 'sheet.revise-motivation', { replaces: 'glory', words: 'To find the dog' });
  const { id } = game.odysseus.motivations.find(({ words }) => words.includes('sunset'));
  const standing = () => game.odysseus.motivations.find((one) => one.id === id).standing;
  tell(pose(game, 'danger', 'act').conflict(FULL).narrate(), 'outcome');
  expect([passages(game).at(-1), standing()]).toEqual(['the advance', 'advanced']);

  expect(game.refusal('South', 'sheet.mark-motivation', { motivation: id, standing: 'given-up' })).toContain(
    'Only the GM',
  );
  game.by('East', 'sheet.mark-motivation', { motivation: id, standing: 'given-up' });
  expect([standing(), game.notices]).toEqual([
    'given-up',
    ['Odysseus gives up: “To see what lies behind the sunset”.'],
  ]);
});

test('the GM changes any part, before landfall or after', () => {
  const game = dealt().by('North', 'oracle.take', { source: 'test_noon' });
  const plan = { ...preparedPlanOf(game.table, 'North').plan, sign: 'another sign' };
  game
    .by('North', 'oracle.accept', { ...plan, offstage: true })
    .by('North', 'oracle.revise', { ...plan, secret: 'another secret' });

  expect(passages(tell(game, 'secret'))).toEqual(['another sign', 'another secret']);
  expect(game.refusal('North', 'oracle.tell', { card: 'secret' })).toContain('no such card');
});

test('the island asks its own question at the reckoning, and its ending is the GM’s to read', () => {
  const game = landed().reckon();
  expect(game.seenBy(null).table.visit.get('visit').question).toBe('the reckoning');

  expect(game.correct('odysseus', 'wanderlust', 0).told('ending')[0].text).toBeUndefined();
  expect(passages(tell(game, 'ending')).at(-1)).toBe('the home');
});

test('a saved file for the table has no plan, and its pack gives it again', () => {
  const game = pose(landed(), 'danger');
  game.table = tableOf(recordsOf(game.table).filter((record) => belongsInFile(record)));
  expect(JSON.stringify(recordsOf(game.table))).not.toContain('the secret');
  game.deciding((env) => resumeTable(game.table, { seat: 'North', hash: 'hash' }, env));

  expect(planHere(game.table, 'North').plan.secret).toBe('the secret');
  expect(figuresOf(pose(game, 'danger', 'resist').table)).toHaveLength(1);
});

describe('asking the oracle', () => {
  test.each(ODDS.map((odds, at) => [odds, [18, 14, 10, 6, 2][at]]))(
    'at %s odds, %i faces of twenty say yes',
    (odds, yeses) => {
      const answers = Array.from({ length: 20 }, (_, face) => answerTo(odds, face + 1));

      expect(answers.map((answer) => answer.startsWith('Yes'))).toEqual(answers.map((_, face) => face < yeses));
      expect(new Set(answers).size).toBeGreaterThan(3);
    },
  );

  test('a GM’s answers are theirs alone, and a prompt is not one that they have just had', () => {
    const game = landed();
    for (const to of [...PROMPTS, 'name', 'even']) {
      game.by('North', 'oracle.ask', { to, aloud: false, question: 'Is it safe?' });
      expect(game.seenBy('East').news).toEqual({ changes: [], entries: [] });
    }

    expect(new Set(all(game.table, 'answers')[0].latest.map(({ words }) => words)).size).toBe(7);
    expect(game.refusal('East', 'oracle.ask', { to: 'even', aloud: false })).toBe('Only the GM can ask the oracle.');
  });

  test('one that is asked aloud joins the story, and cannot be taken back', () => {
    const game = landed().by('North', 'oracle.ask', { to: 'likely', aloud: true, question: 'Is it safe?' });

    expect(passages(game).slice(-2)).toEqual(['Is it safe?', 'The oracle, at likely odds: Yes, and more than that.']);
    expect(game.table.act.size).toBe(0);
  });
});
