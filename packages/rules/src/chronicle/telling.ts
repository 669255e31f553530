import * as z from 'zod/mini';
import { nameOfSeat } from '../seats/seats';
import { id, prose } from '../table/fields';
import { rule } from '../table/rule';
import type { Scene } from '../table/scene';
import { maySpeakAs, speakerName } from '../talk/speakers';
import { checkNotation, notation, throwDice } from '../talk/throwing';
import { during } from '../voyage/phases';
import { record } from './passages';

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
