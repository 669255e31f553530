import * as z from 'zod/mini';
import { type RuleContext, rule } from '../../engine';
import { id, msg, prose, refuseIf } from '../../lib';
import { REACTIONS } from '../../model';
import { during, inPort, logPassage, markParticipants, signatureOf } from '../../state';
import { maySpeakAs, speakerName } from '../talk/speakers.queries';
import { checkNotation, notation, throwDice } from '../talk/throws';

function untilTheEnd(ctx: RuleContext) {
  return during(ctx, 'crew', 'sea', 'island', 'reckoning', 'crossroads');
}

export const tell = rule(
  'story.tell',
  { text: prose, as: z.optional(z.nullable(id)) },
  {
    check: (ctx, { as }) => untilTheEnd(ctx) ?? maySpeakAs(ctx, as),
    decide(tx, { text, as }) {
      logPassage(tx, 'free', text, speakerName(tx, as));
      if (!inPort(tx.table)) markParticipants(tx, tx.actor);
    },
  },
);

export const rollInStory = rule(
  'story.roll',
  { dice: notation },
  {
    check: (ctx, { dice }) => untilTheEnd(ctx) ?? checkNotation(dice),
    decide(tx, { dice }) {
      const { table, actor } = tx;
      tx.log({
        kind: 'throw',
        seat: actor,
        by: signatureOf(table, actor),
        thrown: throwDice((sides) => tx.die(sides), dice),
      });
    },
  },
);

/** It is no act: it cannot be undone, and does not stop another player from taking theirs back. */
export const react = rule(
  'story.react',
  { entry: id, reaction: z.nullable(z.enum(REACTIONS)) },
  {
    check: () => null,
    history: {
      query: (_, { entry }) => ({ entry }),
      check: (_, __, { entry }) =>
        refuseIf(entry?.kind !== 'passage' || entry.erased, msg('no-such-passage', 'There is no such passage.')),
    },
    decide: (tx, args) => tx.log({ kind: 'reaction', seat: tx.actor, by: signatureOf(tx.table, tx.actor), ...args }),
  },
);
