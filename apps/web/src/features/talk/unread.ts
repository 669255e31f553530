import { useEffect } from 'react';
import { narrow } from '../../session';
import { useDraft } from '../../session/drafts';
import { useScreen } from '../../session/screen';
import { useTableStore } from '../../session/store';

/** How many lines of chat this player has not seen, and whether one of them is a whisper. */
export function useUnread(): { count: number; whisper: boolean } {
  const entries = useTableStore((state) => state.chat.entries);
  const seat = useTableStore((state) => state.seat);
  const reading = useScreen((screen) => screen.tab === 'chat' || !narrow.matches);
  const [read, setRead] = useDraft('chat-read', '');
  const last = entries.at(-1)?.id ?? '';
  useEffect(() => {
    if (reading && read !== last) setRead(last);
  });
  const unread = entries
    .slice(entries.findLastIndex(({ id }) => id === read) + 1)
    .filter(
      (entry) =>
        !reading && entry.kind !== 'withdrawal' && !entry.erased && !(entry.kind === 'remark' && entry.seat === seat),
    );
  return { count: unread.length, whisper: unread.some((entry) => entry.kind === 'remark' && entry.whisper) };
}
