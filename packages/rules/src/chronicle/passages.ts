import { nameOfSeat } from '../seats/seats';
import type { Draft } from '../table/draft';
import { prose } from '../table/fields';
import { rule } from '../table/rule';
import { during } from '../voyage/phases';
import type { Voice } from './entries';

/** Typing is optional wherever the rules ask for a narration, since many tables talk. */
export function record(draft: Draft, voice: Voice, text: string): void {
  if (text) draft.log({ kind: 'passage', voice, seat: draft.actor, by: nameOfSeat(draft.table, draft.actor), text });
}

export const tell = rule(
  'story.tell',
  { text: prose },
  {
    check: (scene) => during(scene, 'crew', 'sea', 'island', 'reckoning', 'crossroads'),
    decide: (draft, { text }) => record(draft, 'free', text),
  },
);
