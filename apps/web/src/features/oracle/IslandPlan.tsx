import type { PlanRecord } from '@wine-dark-sea/rules/core';
import { TRIALS, visitOf } from '@wine-dark-sea/rules/core';
import { bringOnInhabitant, drawPlan, figuresHere, planHere } from '@wine-dark-sea/rules/features';
import { closeOverlay, useRuleContext } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { CommandButton } from '../../widgets/commands/CommandButton';
import css from './oracle.module.css';
import { PoseTrial } from './PoseTrial';
import { nameAt, TrialHeading, TrialText } from './Trial';

function Trials({ planned: { plan, figures } }: { planned: PlanRecord }) {
  const { table } = useRuleContext();
  const { read, posed } = visitOf(table);
  return (
    <>
      <p className="muted">Only you see this. Declaring a trial also brings on its figure, and reads out its set-up.</p>
      <div className={css.trials}>
        {TRIALS.map((kind) => (
          <div key={kind}>
            <TrialHeading kind={kind} />
            <TrialText plan={plan} kind={kind} />
            {posed.includes(kind) && <p className="muted small">This has been declared once.</p>}
            <div className="row">
              {!read.includes(kind) && <PoseTrial trial={kind} declares={false} look="plain" />}
              <PoseTrial trial={kind} declares look="plain" />
            </div>
          </div>
        ))}
      </div>
      <div className="row">
        {figures.map((id, inhabitant) => (
          <CommandButton
            key={id}
            rule={bringOnInhabitant}
            args={{ inhabitant }}
            look="chip"
            ifAllowed
            onDone={closeOverlay}
          >
            Bring on {nameAt(plan, inhabitant)}
          </CommandButton>
        ))}
      </div>
    </>
  );
}

export default function IslandPlan() {
  const { table, actor } = useRuleContext();
  const planned = planHere(table, actor);
  return (
    <Dialog title="Your plan" onClose={closeOverlay}>
      {planned ? (
        <Trials planned={planned} />
      ) : (
        <>
          <p className="muted">
            The oracle can draw a danger and a temptation for this island, which only you will see.
          </p>
          <div className="row">
            <CommandButton rule={drawPlan} args={{}}>
              {figuresHere(table).length ? 'Draw a plan for this island' : 'Draw a plan and its inhabitants'}
            </CommandButton>
          </div>
        </>
      )}
    </Dialog>
  );
}
