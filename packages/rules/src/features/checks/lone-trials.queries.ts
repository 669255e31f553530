import { type Guard, guard, need, type Rule, type RuleContext } from '../../engine';
import { msg, type Refusal, refuse, refuseIf } from '../../lib';
import {
  contestOf,
  encounterOf,
  isLoneTrial,
  liveMotivations,
  loneTrialsOf,
  odysseusOf,
  stockMotivation,
  THE_FATES,
} from '../../state';
import { amend, giveSide, makeActive } from '../conflict/declare.commands';
import { modifierOf, type Target } from '../conflict/modifiers.effects';
import { giveRuling, offerHelp, propose, withdraw } from '../conflict/pools.commands';
import { helpersOf } from '../conflict/sides.queries';
import { voidConflict } from '../conflict/void.commands';

// A lone player is their own GM, so in the Fates' trials these rulings take the place of a GM's word.

function sideOf({ table }: RuleContext, { conflict, role }: Target) {
  return need(table, 'conflict', conflict)[role];
}

function isCrew(ctx: RuleContext, target: Target): boolean {
  return sideOf(ctx, target).character === encounterOf(ctx.table)?.taken?.who;
}

function ownDie(ctx: RuleContext, target: Target): Refusal | null {
  return refuseIf(
    modifierOf(sideOf(ctx, target), target.source)?.by === THE_FATES,
    msg('fates-ruled-die', 'The Fates have ruled on that die.'),
  );
}

function checkDie(ctx: RuleContext, args: Target & { dice: number }): Refusal | null {
  const { table } = ctx;
  if (!isCrew(ctx, args) || args.dice < 0)
    return refuse(msg('trial-fates-say', 'In a trial, the Fates say which other dice count.'));
  const motivation = odysseusOf(table).motivations.find(({ id }) => id === args.source);
  const hasOne = sideOf(ctx, args).modifiers.some(({ type }) => type === 'motivation');
  return (
    ownDie(ctx, args) ??
    refuseIf(
      loneTrialsOf(table)?.used?.includes(args.source),
      msg('given-die-island', 'That has given its die on this island.'),
    ) ??
    refuseIf(
      motivation && (hasOne || stockMotivation(table, motivation) || !liveMotivations(table).includes(motivation)),
      msg('trial-not-bear', 'This trial does not bear on that motivation.'),
    )
  );
}

const FIXED = () => refuse(msg('fates-set-terms', 'The Fates have set the terms of this trial.'));

const GUARDS: Guard<{ conflict: string }>[] = [
  guard(propose, checkDie),
  guard(withdraw, ownDie),
  guard(giveRuling, ownDie),
  guard(offerHelp, (ctx, args) =>
    refuseIf(
      !isCrew(ctx, args) ||
        ctx.table.character.get(args.source)?.type !== 'mariner' ||
        helpersOf(sideOf(ctx, args)).length > 0,
      msg('trial-one-mariner', 'In a trial, one mariner can help the crew’s side.'),
    ),
  ),
  guard(amend, FIXED),
  guard(makeActive, FIXED),
  guard(giveSide, FIXED),
  guard(voidConflict, ({ table }, { conflict }) =>
    refuseIf(
      need(table, 'conflict', conflict).roll,
      msg('dice-been-cast', 'The dice have been cast, so see it through.'),
    ),
  ),
];

/** A contest can be given up, but not called off or handed back. Its rules are named, so that this does not load them. */
function checkContest({ table }: RuleContext, type: string, args: object): Refusal | null {
  if (encounterOf(table)?.ended || (type === 'words.end' && 'winner' in args && args.winner === 1)) return null;
  return refuseIf(
    ['words.end', 'feat.end', 'contest.leave-to-fates'].includes(type),
    msg('see-through-give', 'See it through, or give up.'),
  );
}

export function checkLoneTrial(ctx: RuleContext, { type }: Rule<object>, args: object): Refusal | null {
  const { table, actor } = ctx;
  if (table.encounter.size === 0 || actor === THE_FATES) return null;
  if (isLoneTrial(table, contestOf(table)?.contest ?? '')) return checkContest(ctx, type, args);
  const conflict = 'conflict' in args ? String(args.conflict) : '';
  return isLoneTrial(table, conflict)
    ? (GUARDS.find((one) => one.type === type)?.check(ctx, { ...args, conflict }) ?? null)
    : null;
}
