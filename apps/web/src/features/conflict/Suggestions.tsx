import { all } from '@wine-dark-sea/rules/core';
import { useState } from 'react';
import { allDrafts, useRuleContext, writeDraft } from '../../session';
import { Button } from '../../ui/Button';
import { Twist } from '../crowd/Twist';
import { useVotes } from '../crowd/tally';

/** The onlookers' ideas, for whoever adds the twist, with the crowd's favourite first. Pressing one puts it in the box. */
export function Suggestions({ conflict }: { conflict: string }) {
  const { table } = useRuleContext();
  const votesFor = useVotes();
  // Votes keep coming, and must not move a button from under the pointer.
  const [held, hold] = useState<typeof votesFor | null>(null);
  const rank = held ?? votesFor;
  const suggestions = all(table, 'suggestion')
    .filter((suggestion) => suggestion.conflict === conflict)
    .sort((a, b) => rank(b) - rank(a));
  return (
    <div className="row" onPointerEnter={() => hold(() => votesFor)} onPointerLeave={() => hold(null)}>
      {suggestions.map((suggestion) => (
        <Button
          key={suggestion.id}
          look="chip"
          onClick={() => writeDraft('story', `${allDrafts().story ?? ''} ${suggestion.words}`.trim())}
        >
          <Twist suggestion={suggestion} />
        </Button>
      ))}
    </div>
  );
}
