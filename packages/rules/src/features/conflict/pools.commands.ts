import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import { count, does, id, optionalProse, type Refusal, refuse, refuseIf } from '../../lib';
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
  return refuseIf(helpersOf(side).length >= MAX_HELPERS, 'A side can have two helpers at most.');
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
          refuseIf(!source, 'That is not on the character’s sheet.') ??
          refuseIf(source?.type === 'vulnerability' && args.dice > 0, 'A vulnerability can only take a die away.') ??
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
          refuseIf(rolesOf(conflict, args.source).length, `${does(name, 'is')} a side of this conflict.`) ??
          refuseIf(ROLES.some(helps), `${does(name, 'is')} already helping.`) ??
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
      return modifier ? mayChange(ctx, modifier) : refuse('That is not in the pool.');
    }),
  decide: (tx, args) => setModifier(tx, args, null),
});

export const giveRuling = rule(
  'conflict.rule',
  { ...target, allowed: z.boolean() },
  {
    needsStage: true,
    check: (ctx, args) =>
      gmOnly(ctx, 'rule on a die') ??
      gathering(ctx, args.conflict, (conflict) => {
        const modifier = modifierOf(conflict[args.role], args.source);
        if (!modifier) return refuse('That is not in the pool.');
        if (!args.allowed || modifier.type !== 'helper' || modifier.ruling !== 'denied') return null;
        const elsewhere = helpersOf(conflict[otherRole(args.role)]).some(({ source }) => source === args.source);
        return roomToHelp(conflict[args.role]) ?? refuseIf(elsewhere, `${modifier.label} is helping the other side.`);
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
        if (side.seat === THE_FATES) return refuse('The Fates never spend fate.');
        if (checkActsFor(ctx, side.seat)) return refuse('Fate is spent only by whoever is resisting.');
        if (character.type === 'figure') return refuse('A figure has no fate to spend.');
        const name = FATE_NAMES[args.fate];
        const score = character.scores[args.fate];
        const against = args.fate === 'mortality' ? 'harm' : 'being held';
        const pool = uncappedPool({ ...side, spending: { ...side.spending, [args.fate]: args.points } }, 'resisting');
        const more = args.points > side.spending[args.fate];
        return (
          refuseIf(!stakes[STAKE_OF[args.fate]], `${does(name, 'buys')} dice only against ${against}.`) ??
          refuseIf(args.points > score, `${does(character.name, 'has')} only ${score} ${name}.`) ??
          refuseIf(more && pool > MAX_POOL, `A pool holds at most ${MAX_POOL} dice.`) ??
          refuseIf(
            more && args.points === score && !args.toTheLast,
            `That is ${character.name}’s last point of ${name}. Spending it must be confirmed.`,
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
