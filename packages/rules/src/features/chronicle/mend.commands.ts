import { all, erasureOfEntry, erasureOfRecord, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, msg, optionalProse } from '../../lib';
import { strandOf } from '../../model';
import { nameOfSeat, THE_FATES } from '../../state';
import { replaceCopies } from '../erasure/copies.effects';
import { CALLED, isOwn, isWithdrawable, mayMend, type Withdrawable } from './mend.queries';

/** The stage shows some passages from records, and some passages began as a record. */
function mendCopies(tx: Transaction, entry: Withdrawable, text: string): void {
  const { table } = tx;
  if (entry.kind === 'invocation')
    replaceCopies(tx, { kind: 'elegy', id: entry.death, field: 'words' }, entry.words, '');
  if (entry.kind === 'landfall') {
    replaceCopies(tx, { kind: 'island', id: entry.island, field: 'text' }, entry.text, text);
    const planned = table.omen.get(entry.island);
    if (planned) tx.put({ ...planned, plan: { ...planned.plan, text } });
  }
  if (entry.kind !== 'passage') return;
  const epilogue = all(table, 'epilogue').find(({ passage }) => passage === entry.id);
  if (epilogue && text) replaceCopies(tx, { kind: 'epilogue', id: epilogue.id, field: 'text' }, entry.text, text);
  else if (epilogue) {
    tx.remove(epilogue);
    tx.erasures.push(erasureOfRecord(epilogue));
  }
  if (entry.voice === 'twist' || entry.voice === 'last-words')
    replaceCopies(tx, { kind: 'suggestion', field: 'words' }, entry.text, '');
  if (entry.voice === 'free' && entry.as) replaceCopies(tx, { kind: 'war', field: 'text' }, entry.text, '');
}

function tellOfKeeper(tx: Transaction, entry: Withdrawable): void {
  const [player, what] = [nameOfSeat(tx.table, tx.actor), CALLED[entry.kind]];
  const message =
    'seat' in entry && entry.seat !== THE_FATES
      ? msg('keeper-withdraws', '{player}, as keeper, withdraws {what} by {by}.', { player, what, by: entry.by })
      : msg('as-keeper-withdraws', '{player}, as keeper, withdraws {what}.', { player, what });
  tx.log(entry.kind === 'remark' ? { kind: 'aside', ...message } : { kind: 'notice', topic: 'withdrawal', ...message });
}

/** The earlier words are erased. With no text, the entry is withdrawn. */
export const mendPassage = rule(
  'story.mend',
  { entry: id, text: optionalProse },
  {
    whilePaused: true,
    check: () => null,
    history: {
      query: (_, { entry }) => ({ entry }),
      check: (ctx, { text }, { entry }) => mayMend(ctx, entry, text),
    },
    decide(tx, { text }) {
      const { entry } = tx.history;
      if (!isWithdrawable(entry)) return;
      if (entry.kind !== 'remark') tx.log({ kind: 'mending', entry: entry.id, text });
      else tx.log({ kind: 'withdrawal', entry: entry.id, holders: entry.whisper?.holders ?? null });
      tx.erasures.push(erasureOfEntry(strandOf(entry), entry.id));
      mendCopies(tx, entry, text);
      if (!isOwn(tx, entry)) tellOfKeeper(tx, entry);
    },
  },
);
