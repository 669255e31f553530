import { type Conflict, isDoomed, need } from '@wine-dark-sea/rules/core';
import { checkRule, finishHold, letGo, plead, ransom } from '@wine-dark-sea/rules/features';
import { useRuleContext } from '../../session';
import type { Look } from '../../ui/Button';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { useBoxFor, useBoxWords } from '../../widgets/commands/story-box';

function Plea({ fight, look }: { fight: Conflict; look: Look }) {
  const { text, drafts } = useBoxWords();
  return (
    <div className="row">
      <CommandButton
        rule={plead}
        args={{ conflict: fight.id, pleads: true, text }}
        drafts={drafts}
        look={look}
        boxAsks={look === 'gold' ? 'What is the plea?' : undefined}
      >
        Plead
      </CommandButton>
      <CommandButton rule={plead} args={{ conflict: fight.id, pleads: false, text: '' }}>
        Keep silent
      </CommandButton>
    </div>
  );
}

/** None of the three is gold: the choice is the victor's own. */
function VictorsChoice({ fight }: { fight: Conflict }) {
  const { text, drafts } = useBoxWords();
  const divine = need(useRuleContext().table, 'character', fight.resisting.character).status === 'divine';
  const told = { args: { conflict: fight.id, text }, drafts };
  useBoxFor(fight.pleaded ? 'The mercy, the terms, or the blow' : undefined);
  return (
    <div className="row">
      <CommandButton rule={letGo} {...told}>
        Spare
      </CommandButton>
      <CommandButton rule={ransom} {...told}>
        Ransom
      </CommandButton>
      <CommandButton rule={finishHold} {...told} look="danger">
        {divine ? 'Drive off' : 'Slay'}
      </CommandButton>
    </div>
  );
}

/** A fight that has left one side at the other's mercy. */
export function Mercy({ fight, look }: { fight: Conflict; look: Look }) {
  const ctx = useRuleContext();
  const loser = need(ctx.table, 'character', fight.resisting.character);
  return (
    <>
      {isDoomed(loser) && (
        <p className="warning small">{loser.name} has no points left, and meets their fate whatever is chosen.</p>
      )}
      {!checkRule(ctx, plead, { conflict: fight.id, pleads: true, text: '' }) && <Plea fight={fight} look={look} />}
      {!checkRule(ctx, letGo, { conflict: fight.id }) && <VictorsChoice fight={fight} />}
    </>
  );
}
