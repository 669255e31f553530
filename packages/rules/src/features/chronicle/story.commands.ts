import * as z from 'zod/mini';
import type { Scene } from '../../engine/context';
import { rule } from '../../engine/rule';
import { id, prose } from '../../lib/fields';
import { record } from '../../state/passages.effects';
import { during } from '../../state/phases.queries';
import { nameOfSeat } from '../../state/seats.queries';
import { maySpeakAs, speakerName } from '../talk/speakers.queries';
import { checkNotation, notation, throwDice } from '../talk/throws.effects';

function untilTheEnd(scene: Scene) {
  return during(scene, 'crew', 'sea', 'island', 'reckoning', 'crossroads');
}

export const tell = rule(
  'story.tell',
  { text: prose, as: z.optional(z.nullable(id)) },
  {
    check: (scene, { as }) => untilTheEnd(scene) ?? maySpeakAs(scene, as),
    decide: (draft, { text, as }) => record(draft, 'free', text, speakerName(draft, as)),
  },
);

export const rollInStory = rule(
  'story.roll',
  { dice: notation },
  {
    check: (scene, { dice }) => untilTheEnd(scene) ?? checkNotation(dice),
    decide(draft, { dice }) {
      const { table, actor } = draft;
      draft.log({ kind: 'throw', seat: actor, by: nameOfSeat(table, actor), thrown: throwDice(draft, dice) });
    },
  },
);
