import { quarrelling } from '@wine-dark-sea/testkit/rules/war-of-words';
import { expect, test } from 'vitest';
import { need } from '../../src/engine/table';

test('an accomplished action marks a box, and the chronicle has its sentence and every die', () => {
  const quarrel = quarrelling().say('odysseus', 'I strike Circe with my sword.', [3, 4]);
  expect(quarrel.game.news.entries).toMatchObject([
    { kind: 'passage', as: 'Odysseus', text: 'I strike Circe with my sword.' },
    {
      title: 'Odysseus tries to strike Circe',
      workings: [
        { dice: [{ sides: 8, face: 3, fate: 'bad' }] },
        { dice: [{ sides: 6, face: 4, fate: 'good' }] },
        { text: 'In all, 1 success.' },
      ],
    },
  ]);
  expect(quarrel.letStand().boxes).toEqual([1, 0]);
});

test('a roll with no success asks nobody to answer', () => {
  const quarrel = quarrelling().say('odysseus', 'I strike Circe', [2]);
  expect([quarrel.turn, quarrel.told.at(-1)]).toEqual(['odysseus', '0 successes against difficulty 1: it fails.']);
});

test('a die below d4 is dropped, and the action goes on without it', () => {
  const quarrel = quarrelling().say('odysseus', 'I strike Circe with my spade', [4], { misused: true });
  expect(quarrel.deeds.at(-1)?.workings[1]).toEqual({ dice: [], text: expect.stringMatching('so it is dropped') });
  expect(quarrel.phase).toMatchObject({ attempt: { successes: 1 } });
});

test('for two actions the verb die is rolled twice, and the one left counts for nothing', () => {
  const quarrel = quarrelling()
    .say('odysseus', 'I strike Circe', [8, 5], { doubled: true })
    .atStep('East', 'keep', { die: 1 });

  expect(quarrel.fighter('odysseus')).toMatchObject({ actions: 2, advantages: 0, disadvantages: 1 });
  expect(quarrel.phase).toMatchObject({ attempt: { successes: 1 } });
  expect(quarrel.deeds.at(-1)?.workings[0]?.dice.map(({ fate }) => fate)).toEqual(['spare', 'good']);
});

test('two equal dice need no choice, and a last action cannot be doubled', () => {
  const quarrel = quarrelling().pass().say('odysseus', 'I strike', [2, 2], { doubled: true });
  expect(quarrel.turn).toBe('Elpenor');
  expect(quarrel.pass().pass().pass().refusal('odysseus', 'I strike', { doubled: true })).toMatch('takes two actions');
});

test('an answer spends an action, cancels successes one for one, and cannot be answered', () => {
  const quarrel = quarrelling().say('odysseus', 'I strike Circe', [8]);
  expect(quarrel.phase).toMatchObject({ open: ['Circe'] });
  quarrel.say('Circe', 'I excavate a pit for Odysseus', [5]);

  expect(quarrel.told.slice(-2)).toEqual([
    'That cancels 1 of Odysseus’s 2 successes.',
    '1 success against difficulty 1: it is done, and marks a box.',
  ]);
  expect([quarrel.fighter('Circe').actions, quarrel.turn, quarrel.boxes]).toEqual([1, 'odysseus', [1, 0]]);
});

test('an answer that outdoes the action wins nothing more', () => {
  const quarrel = quarrelling().say('odysseus', 'I strike Circe', [4]).say('Circe', 'I diligently excavate', [8]);
  expect([quarrel.boxes, quarrel.turn]).toEqual([[0, 0], 'odysseus']);
});

test('a target with no action left cannot answer', () => {
  const quarrel = quarrelling()
    .say('odysseus', 'I strike Circe', [4])
    .say('Circe', 'I excavate', [4, 4], { doubled: true });
  expect(quarrel.say('odysseus', 'I strike Circe', [4]).boxes).toEqual([1, 0]);
});

test('one opponent may answer an untargeted action, if it would mark a box', () => {
  const quarrel = quarrelling().say('odysseus', 'I strike the gate', [4]);
  expect(quarrel.phase).toMatchObject({ open: ['Circe', 'Wolf'] });
  expect(quarrel.say('Wolf', 'I excavate', [2]).boxes).toEqual([1, 0]);

  const hard = quarrelling().atStep('North', 'set-difficulty', { difficulty: 2 });
  expect(hard.say('odysseus', 'I strike the gate', [4]).turn).toBe('odysseus');
});

test('each player lets an action stand for their own characters, and the first to declare has the answer', () => {
  const attacked = (weighed: boolean) =>
    quarrelling({ weighed }).pass().pass().pass().pass().say('Circe', 'I excavate the floor', [4]);
  expect(attacked(false).letStand('East').phase).toMatchObject({ open: ['Elpenor'] });
  expect(attacked(false).letStand('East').letStand('South').boxes).toEqual([0, 1]);
  expect(attacked(true).declare('Elpenor', 'I excavate').refusal('odysseus', 'I strike')).toBe(
    'Elpenor is already answering.',
  );
});

test('a difficulty stops a roll that had not seen it, and holds through a revision', () => {
  const quarrel = quarrelling().declare('odysseus', 'I strike the gate');
  const { terms } = quarrel;
  quarrel.atStep('North', 'set-difficulty', { difficulty: 3 });
  expect(quarrel.game.refusal('East', 'words.roll', terms)).toMatch('just changed');

  quarrel.say('odysseus', 'I angrily strike the gate', [4]);
  expect(quarrel.war.tasks).toMatchObject([{ name: 'strike the gate', difficulty: 3, progress: 2 }]);
  expect(quarrel.game.told('passage').map((entry) => 'text' in entry && entry.text)).toEqual([
    'I angrily strike the gate',
  ]);
});

test('progress stays on a task, for the same action or for any of the side’s that takes it up', () => {
  const quarrel = quarrelling().atStep('North', 'set-difficulty', { difficulty: 3 });
  quarrel.say('odysseus', 'I strike the gate', [4]).say('odysseus', 'I struck a Gate', [4]);
  const [task] = quarrel.war.tasks;
  expect(task).toMatchObject({ difficulty: 3, progress: 2 });

  quarrel.say('Elpenor', 'I excavate its posts', [4], { task: task?.id }).letStand();
  expect([quarrel.boxes, quarrel.war.tasks]).toEqual([[1, 0], []]);
});

test('a GM who weighs sentences is waited for, again after a revision, and never while absent', () => {
  const quarrel = quarrelling({ weighed: true }).declare('odysseus', 'I strike');
  const roll = () => quarrel.game.refusal('East', 'words.roll', quarrel.terms);
  expect(roll()).toBe('The GM is weighing that sentence.');
  quarrel.onTerms('North', 'allow');
  expect(roll()).toBeNull();
  quarrel.declare('odysseus', 'I taunt');
  expect(roll()).not.toBeNull();
  quarrel.game.mark('absent', 'North');
  expect(roll()).toBeNull();
});

test('a part that the GM strikes counts for nothing, even if it is declared again', () => {
  const text = 'I angrily strike Circe with my sword, for Penelope';
  const quarrel = quarrelling().declare('odysseus', text);
  for (const part of ['relationship', 'use', 'adverb']) quarrel.onTerms('North', 'strike', { part, struck: true });
  quarrel.onTerms('North', 'strike', { part: 'adverb', struck: false }).declare('odysseus', text);
  expect(quarrel.read(text)).toMatchObject({ automatic: [{ why: '“angrily”' }], equipment: { sides: 4 } });

  quarrel.onTerms('North', 'strike', { part: 'verb', struck: true });
  expect(quarrel.game.refusal('East', 'words.roll', quarrel.terms)).toMatch('The GM has struck “strike”. “taunt”');
});

test('a barred action costs nothing, and is refused until its obstacle is cleared', () => {
  const quarrel = quarrelling()
    .declare('odysseus', 'I strike Circe')
    .onTerms('North', 'bar', { obstacle: 'her lions' });
  expect(quarrel.refusal('odysseus', 'I struck Circe')).toBe('That is barred until an obstacle is cleared: her lions.');
  expect(quarrel.fighter('odysseus').actions).toBe(4);

  quarrel.say('odysseus', 'I taunt the lions', [4], { task: quarrel.war.tasks[0]?.id }).letStand();
  expect(quarrel.refusal('odysseus', 'I strike Circe')).toBeNull();
});

const withSurplus = (target = 'Circe') =>
  quarrelling().say('odysseus', `I angrily strike ${target} with my sword, for Penelope`, [8, 5]).letStand();

test('a surplus success buys a second box, and never a third', () => {
  const quarrel = withSurplus().buy({ type: 'box' });
  expect([quarrel.boxes, quarrel.phase]).toMatchObject([[2, 0], { left: 3 }]);
  expect(() => quarrel.buy({ type: 'box' })).toThrow('never marks a third box');
  expect(quarrel.buy({ type: 'nothing' }).turn).toBe('odysseus');
});

test('a surplus success buys an advantage for an ally, or a told effect', () => {
  const quarrel = withSurplus()
    .buy({ type: 'advantage', ally: 'Elpenor' })
    .buy({ type: 'effect', words: 'Her cup spills.' });
  expect(quarrel.fighter('Elpenor').advantages).toBe(1);
  expect(quarrel.game.news.entries).toMatchObject([{ as: 'Odysseus', text: 'Her cup spills.' }]);
  for (const ally of ['odysseus', 'Wolf'])
    expect(() => quarrel.buy({ type: 'advantage', ally })).toThrow('must go to an ally');
});

test('an injury needs a target, takes one step from the verbs it hinders, and may become a vulnerability', () => {
  const wound = { type: 'injury', injury: { words: 'a numb arm', hinders: 'earth' } };
  expect(() => withSurplus('the gate').buy(wound)).toThrow('Only a targeted character');
  const quarrel = withSurplus().buy(wound).buy(wound);
  const sides = (text: string) => quarrel.read(text, { character: 'Circe' }).verb?.sides;
  expect([sides('I excavate'), sides('I pray')]).toEqual([6, 6]);

  const { game } = quarrel;
  const [first, second] = need(game.table, 'wordSheet', 'Circe').injuries;
  game.by('North', 'words.close-injury', { character: 'Circe', injury: first?.id, lasting: true });
  game.by('North', 'words.close-injury', { character: 'Circe', injury: second?.id, lasting: false });
  expect(game.character('Circe').vulnerabilities).toMatchObject([{ words: 'a numb arm' }]);
  expect(sides('I excavate')).toBe(8);
});
