import type { Draft } from '../engine/transaction';
import type { Voice } from '../model/records/entries';
import { nameOfSeat } from './seats.queries';

/** Typing is optional wherever the rules ask for a narration, since many tables talk. */
export function record(draft: Draft, voice: Voice, text: string, as: string | null = null): void {
  if (text)
    draft.log({ kind: 'passage', voice, seat: draft.actor, by: nameOfSeat(draft.table, draft.actor), as, text });
}
