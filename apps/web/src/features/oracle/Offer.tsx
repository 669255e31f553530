import type { Plan, Spot, Table } from '@wine-dark-sea/rules/core';
import { acceptPlan, precheck } from '@wine-dark-sea/rules/features';
import { useDraft, useRuleContext } from '../../session';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { filledIn } from '../../widgets/crew/Epithet';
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
  const args = { ...tidied(ctx.table, drafting.plan), ...(spot && { spot }), offstage: true };
  const refusal = precheck(ctx, acceptPlan, args);
  return (
    <>
      <PlanSheet {...drafting} />
      <CommandButton rule={acceptPlan} args={args} drafts={[UNKEPT, 'spot']} look="gold">
        Make landfall
      </CommandButton>
      <p className="muted small">
        {refusal?.reason ?? 'Only you see this. Landfall shows the name and the sight, and the rest waits for you.'}
      </p>
    </>
  );
}
