import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import { count, id, msg, optionalProse, type Refusal, refuse, refuseIf } from '../../lib';
import {
  type Conflict,
  FATE_NAMES,
  FATES,
  fate,
  MAX_POOL,
  type Modifier,
  otherRole,
  ROLES,
  type Role,
  type Side,
} from '../../model';
import { atStage, checkActsFor, freeToAct, gmOnly, logPassage, notDoomed, rolesOf, THE_FATES } from '../../state';
import { mayChange, modifierOf, proposal, setModifier, type Target, target } from './modifiers.effects';
import { helpersOf, MAX_HELPERS, type Source, STAKE_OF, sourcesOf, uncappedPool } from './sides.queries';
import { changePools } from './stage.effects';

function gathering(ctx: RuleContext, id: string, check: (conflict: Conflict) => Refusal | null): Refusal | null {
  return atStage(ctx, id, ['gathering'], check);
}

function roomToHelp(side: Side): Refusal | null {
  return refuseIf(
    helpersOf(side).length >= MAX_HELPERS,
    msg('side-two-helpers', 'A side can have two helpers at most.'),
  );
}

function sourceOf({ table }: RuleContext, { conflict, role, source }: Target): Source | undefined {
  const character = need(table, 'character', need(table, 'conflict', conflict)[role].character);
  return sourcesOf(table, character).find((candidate) => candidate.source === source);
}

/** Any player can propose a die, and it counts unless the GM denies it. */
export const propose = rule(
  'conflict.propose',
  { ...target, dice: z.literal([1, -1]) },
  {
    needsStage: true,
    check: (ctx, args) =>
      gathering(ctx, args.conflict, (conflict) => {
        const source = sourceOf(ctx, args);
        return (
          refuseIf(!source, msg('not-character-sheet', 'That is not on the character’s sheet.')) ??
          refuseIf(
            source?.type === 'vulnerability' && args.dice > 0,
            msg('vulnerability-only-take', 'A vulnerability can only take a die away.'),
          ) ??
          mayChange(ctx, modifierOf(conflict[args.role], args.source))
        );
      }),
    decide(tx, args) {
      const source = sourceOf(tx, args);
      if (source) setModifier(tx, args, proposal(tx, source, args.dice));
    },
  },
);

/** Here `source` is the helping character, and `text` says how they help. */
export const offerHelp = rule(
  'conflict.help',
  { ...target, text: z.optional(optionalProse) },
  {
    needsStage: true,
    check: (ctx, args) =>
      gathering(ctx, args.conflict, (conflict) => {
        const refusal = freeToAct(ctx.table, args.source) ?? notDoomed(ctx.table, args.source);
        if (refusal) return refusal;
        const { name, seat } = need(ctx.table, 'character', args.source);
        const helps = (role: Role) => helpersOf(conflict[role]).some(({ source }) => source === args.source);
        return (
          checkActsFor(ctx, seat) ??
          refuseIf(
            rolesOf(conflict, args.source).length,
            msg('side-conflict', '{name} {name, select, many {are} other {is}} a side of this conflict.', { name }),
          ) ??
          refuseIf(
            ROLES.some(helps),
            msg('already-helping', '{name} {name, select, many {are} other {is}} already helping.', { name }),
          ) ??
          mayChange(ctx, modifierOf(conflict[args.role], args.source)) ??
          roomToHelp(conflict[args.role])
        );
      }),
    decide(tx, args) {
      const { name } = need(tx.table, 'character', args.source);
      setModifier(tx, args, proposal(tx, { source: args.source, type: 'helper', label: name }, 1));
      logPassage(tx, 'help', args.text ?? '', name);
    },
  },
);

export const withdraw = rule('conflict.withdraw', target, {
  needsStage: true,
  check: (ctx, args) =>
    gathering(ctx, args.conflict, (conflict) => {
      const modifier = modifierOf(conflict[args.role], args.source);
      return modifier ? mayChange(ctx, modifier) : refuse(msg('not-pool', 'That is not in the pool.'));
    }),
  decide: (tx, args) => setModifier(tx, args, null),
});

export const giveRuling = rule(
  'conflict.rule',
  { ...target, allowed: z.boolean() },
  {
    needsStage: true,
    check: (ctx, args) =>
      gmOnly(ctx, msg('only-gm-rule', 'Only the GM can rule on a die.')) ??
      gathering(ctx, args.conflict, (conflict) => {
        const modifier = modifierOf(conflict[args.role], args.source);
        if (!modifier) return refuse(msg('not-pool', 'That is not in the pool.'));
        if (!args.allowed || modifier.type !== 'helper' || modifier.ruling !== 'denied') return null;
        const elsewhere = helpersOf(conflict[otherRole(args.role)]).some(({ source }) => source === args.source);
        return (
          roomToHelp(conflict[args.role]) ??
          refuseIf(
            elsewhere,
            msg('helping-other-side', '{label} is helping the other side.', { label: modifier.label }),
          )
        );
      }),
    decide(tx, args) {
      const conflict = need(tx.table, 'conflict', args.conflict);
      const side = conflict[args.role];
      const ruling = args.allowed ? 'allowed' : 'denied';
      const modifiers = side.modifiers.map((m): Modifier => (m.source === args.source ? { ...m, ruling } : m));
      const next = { ...conflict, [args.role]: { ...side, modifiers } };
      // Allowing a proposal that already counts changes no pool, so nobody has to be ready again.
      if (args.allowed && modifierOf(side, args.source)?.ruling !== 'denied') tx.put(next);
      else changePools(tx, next);
    },
  },
);

/** Sets how many points of one fate the resisting side spends on this roll. */
export const spend = rule(
  'conflict.spend',
  { conflict: id, fate, points: count, toTheLast: z.boolean() },
  {
    needsStage: true,
    check: (ctx, args) =>
      gathering(ctx, args.conflict, ({ resisting: side, stakes }) => {
        const character = need(ctx.table, 'character', side.character);
        if (side.seat === THE_FATES) return refuse(msg('fates-never-spend', 'The Fates never spend fate.'));
        if (checkActsFor(ctx, side.seat))
          return refuse(msg('fate-spent-only', 'Fate is spent only by whoever is resisting.'));
        if (character.type === 'figure') return refuse(msg('figure-no-fate', 'A figure has no fate to spend.'));
        const name = FATE_NAMES[args.fate];
        const score = character.scores[args.fate];
        const pool = uncappedPool({ ...side, spending: { ...side.spending, [args.fate]: args.points } }, 'resisting');
        const more = args.points > side.spending[args.fate];
        return (
          refuseIf(
            !stakes[STAKE_OF[args.fate]],
            args.fate === 'mortality'
              ? msg('mortality-buys-dice', 'Mortality buys dice only against harm.')
              : msg('wanderlust-buys-dice', 'Wanderlust buys dice only against being held.'),
          ) ??
          refuseIf(
            args.points > score,
            msg('only', '{name} {name, select, many {have} other {has}} only {points} {score}.', {
              name: character.name,
              points: score,
              score: name,
            }),
          ) ??
          refuseIf(
            more && pool > MAX_POOL,
            msg('pool-holds-most', 'A pool holds at most {most} dice.', { most: MAX_POOL }),
          ) ??
          refuseIf(
            more && args.points === score && !args.toTheLast,
            msg('last-point-spending', 'That is {name}’s last point of {score}. Spending it must be confirmed.', {
              name: character.name,
              score: name,
            }),
          )
        );
      }),
    decide(tx, args) {
      const conflict = need(tx.table, 'conflict', args.conflict);
      const side = conflict.resisting;
      const spending = { ...side.spending, [args.fate]: args.points };
      const character = need(tx.table, 'character', side.character);
      // A confirmation lasts only while the spending takes a last point, or a correction could revive it.
      const toTheLast =
        character.type !== 'figure' &&
        FATES.some((fate) => spending[fate] > 0 && spending[fate] === character.scores[fate]);
      changePools(tx, { ...conflict, resisting: { ...side, spending, toTheLast } });
    },
  },
);
