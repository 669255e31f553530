import type { Plan, Spot, Table } from '@wine-dark-sea/rules/core';
import { acceptPlan, precheck } from '@wine-dark-sea/rules/features';
import { useDraft, useRuleContext } from '../../session';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { filledIn } from '../../widgets/crew/Epithet';
import stage from '../../widgets/stage/stage.module.css';
import css from './oracle.module.css';
import { PlanSheet } from './PlanSheet';
import { UNKEPT, useDrafting } from './plan-draft';

/** An epithet whose words have been rubbed out is no epithet. */
function tidied(table: Table, plan: Plan): Plan {
  const inhabitants = plan.inhabitants.map((sheet) => ({
    ...sheet,
    epithets: sheet.epithets.filter(({ words }) => words.trim()).map((epithet) => filledIn(table, epithet)),
  }));
  return { ...plan, inhabitants };
}

/** What the GM at sea can land on with one click. */
export default function Offer() {
  const ctx = useRuleContext();
  const drafting = useDrafting();
  const [spot] = useDraft<Spot | null>('spot', null);
  if (!drafting) return null;
  const args = { ...tidied(ctx.table, drafting.plan), ...(spot && { spot }) };
  const refusal = precheck(ctx, acceptPlan, args);
  return (
    <>
      <PlanSheet {...drafting} />
      <p className="muted small">After landfall, the danger and the temptation are still yours alone.</p>
      <div className={`row ${stage.pinned} ${css.landing}`}>
        <CommandButton rule={acceptPlan} args={args} drafts={[UNKEPT, 'spot']} look="gold">
          Make landfall
        </CommandButton>
        <span className="muted small" style={{ flex: 1 }}>
          {refusal?.reason ?? 'Only you see this offer.'}
        </span>
      </div>
    </>
  );
}
