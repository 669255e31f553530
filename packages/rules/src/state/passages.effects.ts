import type { Transaction } from '../engine/transaction';
import type { Voice } from '../model';
import { signatureOf } from './seats.queries';

/** Typing is optional wherever the rules ask for a narration, since many tables talk. */
export function logPassage(tx: Transaction, voice: Voice, text: string, as: string | null = null): void {
  if (text) tx.log({ kind: 'passage', voice, seat: tx.actor, by: signatureOf(tx.table, tx.actor), as, text });
}
