import { all, canSee, erasureOfEntry, erasureOfRecord, type RuleContext, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, optionalProse, type Refusal, refuse, refuseIf } from '../../lib';
import { type Entry, type EntryOf, strandOf } from '../../model';
import { isKeeper, nameOfSeat, THE_FATES } from '../../state';
import { replaceCopies } from '../erasure/copies.effects';

const CALLED = {
  passage: 'a passage',
  question: 'a question',
  landfall: 'the description of an island',
  throw: 'the label of a roll',
  invocation: 'an invocation',
  remark: 'a line of the chat',
};

type Withdrawable = EntryOf<keyof typeof CALLED>;

function isWithdrawable(entry: Entry | null): entry is Withdrawable {
  return entry !== null && entry.kind in CALLED;
}

function isOwn({ actor }: RuleContext, entry: Withdrawable): boolean {
  return 'seat' in entry && entry.seat === actor;
}

/** Whether the actor may give this entry the words `text`, or with none withdraw it. */
export function mayMend(ctx: RuleContext, entry: Entry | null, text: string): Refusal | null {
  const holder = ctx.table.seat.get(ctx.actor)?.holder ?? null;
  // Someone else's whisper gets the same answer as an id that names nothing.
  if (!isWithdrawable(entry) || !canSee({ holder }, entry)) return refuse('There is no such passage.');
  if (entry.erased) return refuse('Those words have already gone.');
  if (text) {
    return (
      refuseIf(entry.kind !== 'passage' && entry.kind !== 'landfall', 'That can be withdrawn, but not mended.') ??
      refuseIf(!isOwn(ctx, entry), 'Only its author can mend a passage.')
    );
  }
  if (isOwn(ctx, entry)) return null;
  if (entry.kind === 'remark' && entry.whisper) return refuse('Only its author can withdraw a whisper.');
  return refuseIf(!isKeeper(ctx), 'Only its author, or the keeper, can withdraw that.');
}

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
  const whose = 'seat' in entry && entry.seat !== THE_FATES ? ` by ${entry.by}` : '';
  const text = `${nameOfSeat(tx.table, tx.actor)}, as keeper, withdraws ${CALLED[entry.kind]}${whose}.`;
  tx.log(entry.kind === 'remark' ? { kind: 'aside', text } : { kind: 'notice', topic: 'withdrawal', text });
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
