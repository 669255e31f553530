import {
  all,
  type Conflict,
  castOf,
  commitmentOf,
  FATES,
  legalPlacements,
  liveConflict,
  need,
  ROLES,
  type RuleContext,
  seatsOf,
} from '@wine-dark-sea/rules/core';
import {
  exampleVulnerability,
  FIGHTING_STAKES,
  ownHand,
  readinessOwed,
  sourcesOf,
} from '@wine-dark-sea/rules/features';
import { type Choice, type Move, move } from './chooser';
import { optionalDice } from './options';

const CONTRIBUTION = 'A'.repeat(32);

export function conflictMoves(ctx: RuleContext, choice: Choice): Move[] {
  const { table, actor } = ctx;
  const { pick, idOf, flip, player, stakes, text } = choice;
  const terms = (combat: boolean) => ({ combat, stakes: combat ? FIGHTING_STAKES : stakes() });
  const declare = (active: string, onMomentum: boolean) =>
    move('conflict.declare', {
      active,
      resisting: player(),
      goal: text(),
      onMomentum,
      ready: flip(),
      ...terms(flip()),
    });
  return [
    // Seldom behind another, or the list would fill faster than it is played.
    ...(table.conflict.size === 0 || pick(20) === 0
      ? [idOf(castOf(table).filter(({ seat }) => seat === actor)), player()].map((active) => declare(active, false))
      : []),
    ...all(table, 'momentum').flatMap(({ id }) => [
      declare(id, true),
      move('conflict.waive-momentum', { character: id }),
    ]),
    ...all(table, 'conflict').flatMap((conflict) => [
      move('conflict.void', { conflict: conflict.id }),
      ...stageMoves(ctx, conflict, choice),
    ]),
  ];
}

function stageMoves(ctx: RuleContext, conflict: Conflict, choice: Choice): Move[] {
  const { pick, flip, player, text } = choice;
  const on = (type: string, args: Move['args'] = {}) => move(type, { conflict: conflict.id, ...args });
  const sides = ROLES.map((role) => conflict[role].character);
  const again = (character: string) =>
    on('conflict.start-again', { roll: conflict.roll, character, text: flip() ? text() : '' });
  const facingDeath = [true, false].map((cheats) => on('combat.face-death', { cheats }));
  switch (conflict.stage) {
    case 'waiting':
      return liveConflict(ctx.table) && pick(10) > 0 ? [] : [on('conflict.take-up')];
    case 'gathering':
      return [...gatheringMoves(ctx, conflict, choice), ...optionalDice(ctx, conflict, choice)];
    case 'placing':
      return [
        ...[true, false].map((agrees) => move('conflict.answer-void', { roll: conflict.roll, agrees })),
        ...ROLES.map((role) => on('conflict.leave-to-fates', { role })),
        move('conflict.contribute', { roll: conflict.roll, contribution: CONTRIBUTION }),
        move('conflict.start-over', { roll: conflict.roll }),
      ];
    case 'revealed':
      return [
        ...sides.map(again),
        on('conflict.press-on', { roll: conflict.roll, text: '', ready: flip() }),
        ...facingDeath,
        on('hold.allow-rescue', { ally: player() }),
      ];
    case 'open':
      return sides.flatMap((character) => [again(character), on('conflict.drop', { character, agrees: pick(4) > 0 })]);
    case 'held':
      return [
        on('hold.finish', { text: text() }),
        on('hold.let-go'),
        on('hold.allow-rescue', { ally: player() }),
        on('combat.plead', flip() ? { pleads: true, text: text() } : { pleads: false, text: '' }),
        on('combat.ransom', { text: text() }),
      ];
    case 'slaying':
      return facingDeath;
  }
}

function gatheringMoves(ctx: RuleContext, conflict: Conflict, choice: Choice): Move[] {
  const { table } = ctx;
  const { pick, one, flip, player, stakes, text } = choice;
  const on = (type: string, args: Move['args']) => move(type, { conflict: conflict.id, ...args });
  return [
    ...(readinessOwed(ctx, conflict).length
      ? [on('conflict.ready', { pools: conflict.pools, ...(flip() && { commitment: commitmentOf(CONTRIBUTION) }) })]
      : []),
    on('conflict.leave-to-fates', { role: one(ROLES) }),
    on('conflict.amend', { goal: text(), stakes: conflict.combat ? FIGHTING_STAKES : stakes() }),
    on('conflict.make-active', { character: conflict.resisting.character }),
    ...FATES.map((fate) => on('conflict.spend', { fate, points: pick(3), toTheLast: flip() })),
    ...ROLES.flatMap((role) => {
      const side = conflict[role];
      const quality = one(sourcesOf(table, need(table, 'character', side.character)))?.source ?? 'nothing';
      const source = one(side.modifiers)?.source ?? 'nothing';
      return [
        on('conflict.propose', { role, source: quality, dice: one([1, -1]) }),
        on('conflict.help', { role, source: player(), text: flip() ? text() : '' }),
        on('conflict.withdraw', { role, source }),
        on('conflict.rule', { role, source, allowed: flip() }),
      ];
    }),
    ...seatsOf(table).map(({ id }) => on('conflict.give-side', { role: one(ROLES), seat: id })),
  ];
}

export function rollMoves(ctx: RuleContext, { pick, one, flip, text }: Choice): Move[] {
  const hand = ownHand(ctx);
  if (hand) {
    const placement = one(legalPlacements(hand.role, hand.rolled));
    return [move('conflict.lock', { roll: liveConflict(ctx.table)?.roll, placement })];
  }
  const reveal = ctx.table.reveal.get('reveal');
  if (!reveal) return [];
  const told = { roll: reveal.roll, text: flip() ? text() : '' };
  return [
    ...[null, exampleVulnerability(ctx.table, pick)].map((vulnerability) =>
      move('conflict.narrate', { ...told, vulnerability }),
    ),
    ...[null, ...FATES].map((fate) => move('conflict.twist', { ...told, fate })),
  ];
}
