import { canSee } from '../../engine/audience';
import type { Scene } from '../../engine/context';
import { erasureOfEntry, erasureOfRecord } from '../../engine/erasure';
import { rule } from '../../engine/rule';
import { all } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { id, optionalProse } from '../../lib/fields';
import { type Refusal, refuse, refuseIf } from '../../lib/refusal';
import { type Entry, type EntryOf, strandOf } from '../../model/records/entries';
import { isKeeper, nameOfSeat, THE_FATES } from '../../state/seats.queries';
import { replaceCopies } from '../erasure/copies.effects';

const CALLED = {
  passage: 'a passage',
  landfall: 'the description of an island',
  throw: 'the label of a roll',
  invocation: 'an invocation',
  remark: 'a line of the chat',
};

type Withdrawable = EntryOf<keyof typeof CALLED>;

function isWithdrawable(entry: Entry | null): entry is Withdrawable {
  return entry !== null && entry.kind in CALLED;
}

function isOwn({ actor }: Scene, entry: Withdrawable): boolean {
  return 'seat' in entry && entry.seat === actor;
}

/** Whether the actor may give this entry the words `text`, or with none withdraw it. */
export function mayMend(scene: Scene, entry: Entry | null, text: string): Refusal | null {
  const holder = scene.table.seat.get(scene.actor)?.holder ?? null;
  // Someone else's whisper gets the same answer as an id that names nothing.
  if (!isWithdrawable(entry) || !canSee({ holder }, entry)) return refuse('There is no such passage.');
  if (entry.erased) return refuse('Those words have already gone.');
  if (text) {
    return (
      refuseIf(entry.kind !== 'passage' && entry.kind !== 'landfall', 'That can be withdrawn, but not mended.') ??
      refuseIf(!isOwn(scene, entry), 'Only its author can mend a passage.')
    );
  }
  if (isOwn(scene, entry)) return null;
  if (entry.kind === 'remark' && entry.whisper) return refuse('Only its author can withdraw a whisper.');
  return refuseIf(!isKeeper(scene), 'Only its author, or the keeper, can withdraw that.');
}

/** The stage shows some passages from records, and some passages began as a record. */
function mendCopies(draft: Draft, entry: Withdrawable, text: string): void {
  const { table } = draft;
  if (entry.kind === 'invocation')
    replaceCopies(draft, { kind: 'elegy', id: entry.death, field: 'words' }, entry.words, '');
  if (entry.kind === 'landfall') {
    replaceCopies(draft, { kind: 'island', id: entry.island, field: 'text' }, entry.text, text);
    const omen = table.omen.get(entry.island);
    if (omen) draft.put({ ...omen, plan: { ...omen.plan, text } });
  }
  if (entry.kind !== 'passage') return;
  const epilogue = all(table, 'epilogue').find(({ passage }) => passage === entry.id);
  if (epilogue && text) replaceCopies(draft, { kind: 'epilogue', id: epilogue.id, field: 'text' }, entry.text, text);
  else if (epilogue) {
    draft.remove(epilogue);
    draft.erasures.push(erasureOfRecord(epilogue));
  }
  if (entry.voice === 'twist' || entry.voice === 'last-words')
    replaceCopies(draft, { kind: 'suggestion', field: 'words' }, entry.text, '');
  if (entry.voice === 'free' && entry.as) replaceCopies(draft, { kind: 'war', field: 'text' }, entry.text, '');
}

function tellOfKeeper(draft: Draft, entry: Withdrawable): void {
  const whose = 'seat' in entry && entry.seat !== THE_FATES ? ` by ${entry.by}` : '';
  const text = `${nameOfSeat(draft.table, draft.actor)}, as keeper, withdraws ${CALLED[entry.kind]}${whose}.`;
  draft.log(entry.kind === 'remark' ? { kind: 'aside', text } : { kind: 'notice', topic: 'withdrawal', text });
}

/** The earlier words are erased. With no text, the entry is withdrawn. */
export const mendPassage = rule(
  'story.mend',
  { entry: id, text: optionalProse },
  {
    check: () => null,
    past: {
      want: (_, { entry }) => ({ entry }),
      check: (scene, { text }, { entry }) => mayMend(scene, entry, text),
    },
    decide(draft, { text }) {
      const { entry } = draft.past;
      if (!isWithdrawable(entry)) return;
      if (entry.kind !== 'remark') draft.log({ kind: 'mending', entry: entry.id, text });
      else draft.log({ kind: 'withdrawal', entry: entry.id, holders: entry.whisper?.holders ?? null });
      draft.erasures.push(erasureOfEntry(strandOf(entry), entry.id));
      mendCopies(draft, entry, text);
      if (!isOwn(draft, entry)) tellOfKeeper(draft, entry);
    },
  },
);
