import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { between, id, type Message, msg, type Refusal, refuse, refuseIf } from '../../lib';
import {
  fate,
  fullEpithet,
  MAX_QUALITIES,
  MAX_SCORE,
  marinerSheet,
  marinersEach,
  motivationWords,
  pointsEach,
} from '../../model';
import { during, fullName, gmOrKeeperOnly, inPort, isGm, nameOfSeat, notOver, odysseusOf, styled } from '../../state';
import {
  checkNameFree,
  enlist,
  type Gift,
  giftsOwed,
  marinersOwed,
  roomAboard,
  sharedGiftsOwed,
  surplusMariners,
} from './requirements.effects';

function mayGive(ctx: RuleContext, gift: Gift): Refusal | null {
  const { table, actor } = ctx;
  const shared = inPort(table) && sharedGiftsOwed(table, gift) > 0;
  return (
    notOver(ctx) ??
    refuseIf(
      giftsOwed(table, gift, actor) === 0 && !shared,
      gift === 'epithets'
        ? msg('already-given-odysseus', 'You have already given Odysseus your share of his epithets.')
        : msg('already-given-odysseus-share', 'You have already given Odysseus your share of his motivations.'),
    ) ??
    refuseIf(
      odysseusOf(table)[gift].length >= MAX_QUALITIES,
      gift === 'epithets'
        ? msg('odysseus-epithets-already', 'Odysseus has {most} epithets already.', { most: MAX_QUALITIES })
        : msg('odysseus-motivations-already', 'Odysseus has {most} motivations already.', { most: MAX_QUALITIES }),
    )
  );
}

/** A player's share is their own, and any further gift is the table's. */
function giver(tx: Transaction, gift: Gift): { id: string; by: string | null } {
  return { id: tx.env.newId(), by: giftsOwed(tx.table, gift, tx.actor) ? tx.actor : null };
}

function announce(tx: Transaction, message: Message): void {
  if (!inPort(tx.table)) tx.notice('crew', message);
}

export const giveEpithet = rule(
  'crew.give-epithet',
  { epithet: fullEpithet },
  {
    check: (ctx) => mayGive(ctx, 'epithets'),
    epithets: (_, { epithet }) => [epithet],
    decide(tx, { epithet }) {
      const odysseus = odysseusOf(tx.table);
      tx.put({ ...odysseus, epithets: [...odysseus.epithets, { ...giver(tx, 'epithets'), ...epithet }] });
      announce(
        tx,
        msg('names-him', '{player} names him {name}.', {
          player: nameOfSeat(tx.table, tx.actor),
          name: styled(odysseus.name, epithet),
        }),
      );
    },
  },
);

export const giveMotivation = rule(
  'crew.give-motivation',
  { words: motivationWords },
  {
    check: (ctx) => mayGive(ctx, 'motivations'),
    decide(tx, { words }) {
      const odysseus = odysseusOf(tx.table);
      tx.put({ ...odysseus, motivations: [...odysseus.motivations, { ...giver(tx, 'motivations'), words }] });
      announce(
        tx,
        msg('gives-odysseus-reason', '{player} gives Odysseus a reason to sail: “{words}”.', {
          player: nameOfSeat(tx.table, tx.actor),
          words,
        }),
      );
    },
  },
);

export const makeMariner = rule(
  'crew.make-mariner',
  { sheet: marinerSheet },
  {
    check: (ctx, { sheet }) =>
      notOver(ctx) ??
      refuseIf(
        marinersOwed(ctx.table, ctx.actor) === 0,
        msg('made-share-mariners', 'You have made your share of the mariners.'),
      ) ??
      roomAboard(ctx.table) ??
      checkNameFree(ctx.table, sheet.name),
    epithets: (_, { sheet }) => [sheet.epithet],
    decide(tx, { sheet }) {
      announce(
        tx,
        msg('crew-joined', 'The crew is joined by {name}.', { name: fullName(enlist(tx, tx.actor, sheet, false)) }),
      );
    },
  },
);

export const removeMariner = rule(
  'crew.remove-mariner',
  { character: id },
  {
    check(ctx, args) {
      const mariner = ctx.table.character.get(args.character);
      if (mariner?.type !== 'mariner') return refuse(msg('no-such-mariner', 'There is no such mariner.'));
      return (
        during(ctx, 'crew') ??
        refuseIf(
          mariner.maker !== ctx.actor && !isGm(ctx),
          msg('only-maker-gm', 'Only their maker or the GM can remove a mariner.'),
        )
      );
    },
    decide: (tx, { character }) => tx.remove({ kind: 'character', id: character }),
  },
);

/** Null goes back to the suggested score, which follows the number of players. */
export const setStartingScore = rule(
  'crew.set-score',
  { fate, score: z.nullable(between(1, MAX_SCORE, msg('starting-score', 'A starting score'))) },
  {
    check: (ctx) => during(ctx, 'crew'),
    decide(tx, args) {
      const { start } = need(tx.table, 'voyage');
      tx.patch('voyage', 'voyage', { start: { ...start, [args.fate]: args.score } });
    },
  },
);

export const setMarinersEach = rule(
  'crew.set-mariners',
  { each: marinersEach },
  {
    check: (ctx) => during(ctx, 'crew'),
    decide(tx, { each }) {
      tx.patch('voyage', 'voyage', { marinersEach: each });
      for (const mariner of surplusMariners(tx.table, each)) tx.remove(mariner);
    },
  },
);

export const setPointsEach = rule(
  'voyage.set-points',
  { each: pointsEach },
  {
    check: (ctx) =>
      inPort(ctx.table)
        ? null
        : (gmOrKeeperOnly(ctx, msg('only-gm-keeper', 'Only the GM or the keeper can change this at sea.')) ??
          notOver(ctx)),
    decide(tx, { each }) {
      tx.patch('voyage', 'voyage', { pointsEach: each });
      if (!inPort(tx.table))
        tx.notice(
          'settings',
          msg(
            'next-reckoning-each',
            'From the next reckoning on, each player gets {each, plural, one {# point} other {# points}} of each kind.',
            { each },
          ),
        );
    },
  },
);
