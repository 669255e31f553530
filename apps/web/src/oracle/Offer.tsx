import type { Spot } from '@wine-dark-sea/rules/chart/spot';
import { acceptPlan } from '@wine-dark-sea/rules/oracle/planning';
import type { Plan } from '@wine-dark-sea/rules/oracle/records';
import { foresee } from '@wine-dark-sea/rules/table/checking';
import type { Table } from '@wine-dark-sea/rules/table/table';
import { filledIn } from '../crew/Epithet';
import { Act } from '../table/Act';
import { useDraft } from '../table/drafts';
import stage from '../table/stage.module.css';
import { useScene } from '../table/store';
import { UNKEPT, useDrafting } from './drafting';
import css from './oracle.module.css';
import { PlanSheet } from './PlanSheet';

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
  const scene = useScene();
  const drafting = useDrafting();
  const [spot] = useDraft<Spot | null>('spot', null);
  if (!drafting) return null;
  const args = { ...tidied(scene.table, drafting.plan), ...(spot && { spot }) };
  const refusal = foresee(scene, acceptPlan, args);
  return (
    <>
      <PlanSheet {...drafting} />
      <p className="muted small">After landfall, the danger and the temptation are still yours alone.</p>
      <div className={`row ${stage.pinned} ${css.landing}`}>
        <Act rule={acceptPlan} args={args} drafts={[UNKEPT, 'spot']} look="gold">
          Make landfall
        </Act>
        <span className="muted small" style={{ flex: 1 }}>
          {refusal?.reason ?? 'Only you see this offer.'}
        </span>
      </div>
    </>
  );
}
