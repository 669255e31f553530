import type { Entry, Strand } from '@wine-dark-sea/rules/core';
import { type ReactNode, useState } from 'react';
import { useTableStore } from '../../session';

/** `text` is null for dice. */
type Props = { strand: Strand; text: string | null; children: ReactNode };

/** Shows what this seat is sending, until its entry has come. That is just before its answer, and it must not be seen twice. */
export function UntilStored({ strand, text, children }: Props) {
  const [latest] = useState(() => useTableStore.getState()[strand].entries.at(-1)?.id);
  const isAlike = (entry: Entry) =>
    text === null ? entry.kind === 'throw' : 'text' in entry && entry.text === text.trim();
  const stored = useTableStore(({ seat, [strand]: { entries } }) =>
    entries
      .slice(entries.findLastIndex(({ id }) => id === latest) + 1)
      .some((entry) => 'seat' in entry && entry.seat === seat && isAlike(entry)),
  );
  return stored ? null : children;
}
