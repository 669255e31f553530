import * as z from 'zod/mini';
import { type RuleContext, rule } from '../../engine';
import { id, prose } from '../../lib';
import { during, logPassage, nameOfSeat } from '../../state';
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
    decide: (tx, { text, as }) => logPassage(tx, 'free', text, speakerName(tx, as)),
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
        by: nameOfSeat(table, actor),
        thrown: throwDice((sides) => tx.die(sides), dice),
      });
    },
  },
);
