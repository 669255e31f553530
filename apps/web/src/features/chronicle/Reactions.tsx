import type { ResolvedEntry } from '@wine-dark-sea/rules/core';
import { REACTIONS } from '@wine-dark-sea/rules/core';
import { react } from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { listed } from '../../platform/language';
import { useTableStore } from '../../session';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { ReactionSign, SIGNS } from './ReactionSign';

type Props = {
  entry: ResolvedEntry;
  all: boolean;
  onPick(): void;
  /** The buttons that follow. They come with the reactions, which would otherwise push them from under a finger. */
  children: ReactNode;
};

/** The reactions that a passage has had. With `all`, the others are offered too. */
export default function Reactions({ entry, all, onPick, children }: Props) {
  const seat = useTableStore((state) => state.seat);
  const chips = REACTIONS.map((reaction) => {
    const those = (entry.reactions ?? []).filter((one) => one.reaction === reaction);
    if (those.length === 0 && !all) return null;
    const { name } = SIGNS[reaction];
    const own = those.some((one) => one.seat === seat);
    const label = those.length ? `${name}: ${listed(those.map(({ by }) => by))}` : name;
    return (
      <CommandButton
        key={reaction}
        rule={react}
        args={{ entry: entry.id, reaction: own ? null : reaction }}
        look="chip"
        aria-label={label}
        aria-pressed={own}
        title={label}
        data-reaction={reaction}
        onDone={onPick}
      >
        <ReactionSign reaction={reaction} />
        {those.length > 0 && those.length}
      </CommandButton>
    );
  });
  return (
    <>
      {chips}
      {children}
    </>
  );
}
