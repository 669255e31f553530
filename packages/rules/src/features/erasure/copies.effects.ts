import { type Address, addressOf, type Change, type Reword, recordsOf, reworded } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { type Kind, tableRecord } from '../../model';

function rewordedChange(change: Change, reword: Reword): Change {
  if ('remove' in change) return change;
  if ('put' in change) {
    const put = reworded(tableRecord, change.put, reword);
    return put === change.put ? change : { put };
  }
  const part = { ...change.fields, kind: change.edit.kind };
  const now = reworded(tableRecord, part, reword);
  const { kind: _, ...fields } = now;
  return now === part ? change : { ...change, fields };
}

/** Rewords the records that `within` picks, as they stand and in every earlier version, so that no undo brings the old words back. */
export function rewordRecords(tx: Transaction, within: (address: Address) => boolean, reword: Reword): void {
  for (const record of recordsOf(tx.table).filter(within)) {
    const now = reworded(tableRecord, record, reword);
    if (now !== record) tx.put(now);
  }
  tx.erasures.push({
    changes: { keep: (change) => (within(addressOf(change)) ? rewordedChange(change, reword) : change) },
  });
}

/** Where a field repeats an entry's words: in one record, or with no `id` in any of a kind. */
type Copy = { kind: Kind; id?: string; field: string };

export function replaceCopies(tx: Transaction, copy: Copy, old: string, words: string): void {
  const within = ({ kind, id }: Address) => kind === copy.kind && id === (copy.id ?? id);
  rewordRecords(tx, within, (found, field) => (field === copy.field && found === old ? words : found));
}
