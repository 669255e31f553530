import type { Spot } from '@wine-dark-sea/rules/core';
import { acceptPlan, precheck } from '@wine-dark-sea/rules/features';
import { show, useRuleContext } from '../../session';
import { useDraft, writeDraft } from '../../session/drafts';
import { quoted } from '../../session/typed';
import { Button } from '../../ui/Button';
import { Confirm, Question } from '../../ui/Dialog';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { LooseEnds } from '../threads/LooseEnds';
import { UNKEPT, WRITING } from './draft-keys';
import { PlanSheet } from './PlanSheet';
import { throwAway, useDrafting } from './plan-draft';
import { tidied } from './tidy';

/** A player's private draft of their next island. With `lands`, they can make landfall on it. */
export default function Draft({ lands }: { lands?: boolean }) {
  const ctx = useRuleContext();
  const drafting = useDrafting();
  const [spot] = useDraft<Spot | null>('spot', null);
  const [writing] = useDraft(WRITING, null);
  if (!drafting) return null;
  const { plan, onChange, onReplace, onReroll, onUndo, asking, keeping, isOwn } = drafting;
  const args = { ...tidied(ctx.table, plan), ...(spot && { spot }), offstage: true };
  const rolls = plan.source ? undefined : onReroll;

  function keep(): void {
    writeDraft(WRITING, { plan });
    show({ kind: 'islands' });
  }

  return (
    <>
      <PlanSheet plan={plan} onChange={onChange} onReplace={onReplace} onReroll={rolls} />
      <LooseEnds />
      <div className="row">
        {rolls && <Button onClick={() => rolls('all')}>Reroll all</Button>}
        {rolls && (
          <Button
            look="quiet"
            blocked={onUndo ? null : 'Your last change was not a reroll.'}
            onClick={() => onUndo?.()}
          >
            Undo the reroll
          </Button>
        )}
        <Confirm
          look="quiet"
          question="Put this island aside?"
          warning={`Whatever you have written in ${plan.name.trim() || 'it'} cannot be brought back.`}
          yes="Put it aside"
          needless={!isOwn}
          onConfirm={throwAway}
        >
          Back to the signs
        </Confirm>
        <Button
          look="quiet"
          blocked={writing && 'Finish the one that you are writing in “Your islands” first.'}
          onClick={keep}
        >
          Copy to your islands
        </Button>
      </div>
      {lands && (
        <CommandButton rule={acceptPlan} args={args} drafts={[UNKEPT, 'spot']} look="gold">
          Make landfall
        </CommandButton>
      )}
      <p className="muted small">
        {(lands && precheck(ctx, acceptPlan, args)?.reason) ||
          'Only you see this. Landfall shows the sign, the name and the sight, and the rest waits for you.'}{' '}
        {keeping}
      </p>
      {asking && (
        <Question
          question="Replace what you wrote?"
          warning={`This takes ${quoted(asking.words)} out of the island.`}
          yes="Replace it"
          onConfirm={asking.onConfirm}
          onClose={asking.onClose}
        />
      )}
    </>
  );
}
