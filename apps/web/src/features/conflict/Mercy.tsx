import { type Conflict, isDoomed, need } from '@wine-dark-sea/rules/core';
import { checkRule, finishHold, letGo, plead, ransom } from '@wine-dark-sea/rules/features';
import { useDraft, useRuleContext } from '../../session';
import type { Look } from '../../ui/Button';
import { ProseField } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';

function Plea({ fight, look }: { fight: Conflict; look: Look }) {
  const key = `plea:${fight.id}`;
  const [text, setText] = useDraft(key, '');
  return (
    <CommandForm
      rule={plead}
      args={{ conflict: fight.id, pleads: true, text }}
      drafts={[key]}
      submit="Plead"
      look={look}
      beside={
        <CommandButton rule={plead} args={{ conflict: fight.id, pleads: false, text }}>
          Keep silent
        </CommandButton>
      }
    >
      <ProseField
        label="The plea (type it, or just say it)"
        example="My father has bronze and gold, and only one son."
        value={text}
        onChange={setText}
      />
    </CommandForm>
  );
}

/** None of the three is gold: the choice is the victor's own. */
function VictorsChoice({ fight }: { fight: Conflict }) {
  const key = `finish:${fight.id}`;
  const [text, setText] = useDraft(key, '');
  const divine = need(useRuleContext().table, 'character', fight.resisting.character).status === 'divine';
  const told = { args: { conflict: fight.id, text }, drafts: [key] };
  return (
    <>
      <ProseField
        label="The mercy, the ransom’s terms, or the blow (type it, or just say it)"
        brief
        value={text}
        onChange={setText}
      />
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
    </>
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
