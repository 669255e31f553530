import { legalPlacements, sealOf } from '@wine-dark-sea/rules/core';
import { rollInStory } from '@wine-dark-sea/rules/features';
import { decide, parseCommand } from '@wine-dark-sea/rules/game';
import { placed } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { sessionsAt } from './sessions';

async function watching(seat) {
  const game = ashore().withCheckableDice();
  const open = await sessionsAt(game);
  const { verifyRolls } = await import('../src/widgets/dice/roll-verifier');
  const { verifyDraws } = await import('../src/widgets/dice/draw-verifier');
  const { commit } = await import('../src/widgets/dice/contributions');
  const { useChecks } = await import('../src/widgets/dice/checks');
  const page = open(seat, verifyRolls, verifyDraws);
  page.view();
  return { ...page, game, commit, checks: () => Object.values(useChecks.getState()) };
}

/** East's roll, up to its news. */
async function thrown(nonceOf = (sent) => sent.nonce) {
  const page = await watching('East');
  void page.session.send(rollInStory, { dice: '9d20' });
  const command = { ...parseCommand('story.roll', { dice: '9d20' }).value, nonce: nonceOf(page.sent[0]) };
  page.game.deciding((env) => decide(page.game.ruleContextOf('East'), command, env));
  return page;
}

test('open dice are the roller’s own only if their nonce went in', async () => {
  for (const [nonceOf, basis] of [
    [undefined, 'own'],
    [() => 'the-server-s', 'late'],
  ]) {
    const { hear, checks } = await thrown(nonceOf);
    hear();
    expect(checks()).toEqual([{ basis, faults: [] }]);
  }
});

test.each([
  ['another total', ({ entries }) => entries[0].thrown.total++, /not those that were drawn/],
  ['no proof', ({ entries }) => delete entries[0].draw, /no proof/],
  ['another seal', ({ entries }) => Object.assign(entries[0].draw, { seal: sealOf('other') }), /was replaced/],
])('open dice with %s are a fault', async (_, tamper, fault) => {
  const { hear, checks } = await thrown();
  hear(tamper);
  expect(
    checks()
      .flatMap(({ faults }) => faults)
      .join(' '),
  ).toMatch(fault);
});

/** A conflict that East's browser follows, up to the news of its reveal. */
async function revealed(seat) {
  const page = await watching(seat);
  const { game, hear, sent } = page;
  const play = (...command) => void game.by(...command) || hear();
  game.declare();
  hear();
  const ready = { conflict: 'fight', pools: game.live.pools };
  play('North', 'conflict.ready', ready);
  play('East', 'conflict.ready', { ...ready, ...(seat === 'East' && page.commit()) });
  await Promise.resolve();
  for (const { type, args } of sent) play('East', type, args);
  for (const { role, rolled } of game.table.hand.values()) {
    game.by(game.live[role].seat, 'conflict.lock', {
      roll: game.live.roll,
      placement: legalPlacements(role, rolled)[0],
    });
    if (game.live.stage === 'placing') hear();
  }
  return page;
}

test.each([
  ['East', 'sure'],
  ['South', 'seen'],
])('an honest roll earns %s the mark “%s”', async (seat, basis) => {
  const { hear, checks } = await revealed(seat);
  hear();
  expect(checks()).toEqual([{ basis, faults: [] }]);
});

test('dice that are moved after the lock are a fault', async () => {
  const { hear, checks } = await revealed('South');
  hear(({ entries }) =>
    Object.assign(entries.find(({ kind }) => kind === 'roll').active, { placement: placed('1 - -') }),
  );
  expect(checks()[0].faults).not.toEqual([]);
});
