import { canSee, type RuleContext } from '../../engine';
import { msg, type Refusal, refuse, refuseIf } from '../../lib';
import type { Entry, EntryOf } from '../../model';
import { isKeeper } from '../../state';

export const CALLED = {
  passage: msg('passage', 'a passage'),
  question: msg('question', 'a question'),
  landfall: msg('description-island', 'the description of an island'),
  throw: msg('label-roll', 'the label of a roll'),
  invocation: msg('invocation', 'an invocation'),
  remark: msg('line-chat', 'a line of the chat'),
};

export type Withdrawable = EntryOf<keyof typeof CALLED>;

export function isWithdrawable(entry: Entry | null): entry is Withdrawable {
  return entry !== null && entry.kind in CALLED;
}

export function isOwn({ actor }: RuleContext, entry: Withdrawable): boolean {
  return 'seat' in entry && entry.seat === actor;
}

/** Whether the actor may give this entry the words `text`, or with none withdraw it. */
export function mayMend(ctx: RuleContext, entry: Entry | null, text: string): Refusal | null {
  const holder = ctx.table.seat.get(ctx.actor)?.holder ?? null;
  // Someone else's whisper gets the same answer as an id that names nothing.
  if (!isWithdrawable(entry) || !canSee({ holder }, entry))
    return refuse(msg('no-such-passage', 'There is no such passage.'));
  if (entry.erased) return refuse(msg('those-words-already', 'Those words have already gone.'));
  if (text) {
    return (
      refuseIf(
        entry.kind !== 'passage' && entry.kind !== 'landfall',
        msg('withdrawn-but-not', 'That can be withdrawn, but not mended.'),
      ) ?? refuseIf(!isOwn(ctx, entry), msg('only-author-mend', 'Only its author can mend a passage.'))
    );
  }
  if (isOwn(ctx, entry)) return null;
  if (entry.kind === 'remark' && entry.whisper)
    return refuse(msg('only-author-withdraw', 'Only its author can withdraw a whisper.'));
  return refuseIf(!isKeeper(ctx), msg('only-author-keeper', 'Only its author, or the keeper, can withdraw that.'));
}
