import type { Spot } from '@wine-dark-sea/rules/core';
import { acceptPlan, precheck } from '@wine-dark-sea/rules/features';
import { say, t } from '../../platform/language';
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
        {rolls && <Button onClick={() => rolls('all')}>{t('Reroll all')}</Button>}
        {rolls && (
          <Button
            look="quiet"
            blocked={onUndo ? null : t('Your last change was not a reroll.')}
            onClick={() => onUndo?.()}
          >
            {t('Undo the reroll')}
          </Button>
        )}
        <Confirm
          look="quiet"
          question={t('Put this island aside?')}
          warning={t('Whatever you have written in {plan} cannot be brought back.', {
            plan: plan.name.trim() || t('this island'),
          })}
          yes={t('Put it aside')}
          needless={!isOwn}
          onConfirm={throwAway}
        >
          {t('Back to the signs')}
        </Confirm>
        <Button
          look="quiet"
          blocked={writing && t('Finish the one that you are writing in “Your islands” first.')}
          onClick={keep}
        >
          {t('Copy to your islands')}
        </Button>
      </div>
      {lands && (
        <CommandButton rule={acceptPlan} args={args} drafts={[UNKEPT, 'spot']} look="gold">
          {t('Make landfall')}
        </CommandButton>
      )}
      <p className="muted small">
        {(lands && say(precheck(ctx, acceptPlan, args))) ||
          t('Only you see this. Landfall shows the sign, the name and the sight, and the rest waits for you.')}{' '}
        {keeping}
      </p>
      {asking && (
        <Question
          question={t('Replace what you wrote?')}
          warning={t('This takes {quoted} out of the island.', { quoted: quoted(asking.words) })}
          yes={t('Replace it')}
          onConfirm={asking.onConfirm}
          onClose={asking.onClose}
        />
      )}
    </>
  );
}
