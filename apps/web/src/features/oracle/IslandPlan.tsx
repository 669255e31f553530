import { TRIALS } from '@wine-dark-sea/rules/core';
import { checkRule, declarationOf, declare, drawPlan, figuresHere, planHere } from '@wine-dark-sea/rules/features';
import { useRuleContext } from '../../session';
import { Fold } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';
import css from './oracle.module.css';
import { TrialHeading, TrialText } from './Trial';

function DrawPlan() {
  const ctx = useRuleContext();
  if (checkRule(ctx, drawPlan, {})) return null;
  return (
    <div className="row centred">
      <CommandButton rule={drawPlan} args={{}} look="chip" title="A danger and a temptation, which only you will see">
        {figuresHere(ctx.table).length ? 'Draw a plan for this island' : 'Draw a plan and its inhabitants'}
      </CommandButton>
    </div>
  );
}

export default function IslandPlan() {
  const { table, actor } = useRuleContext();
  const planned = planHere(table, actor);
  if (!planned) return <DrawPlan />;
  return (
    <section className={css.secret} aria-label="Your plan">
      <Fold title="Your plan, which only you can see" open>
        <div className={css.trials}>
          {TRIALS.map((kind) => (
            <div key={kind}>
              <TrialHeading kind={kind} />
              <TrialText plan={planned.plan} kind={kind} />
              <CommandButton rule={declare} args={declarationOf(planned, kind)} look="chip">
                Declare the {kind}
              </CommandButton>
            </div>
          ))}
        </div>
      </Fold>
    </section>
  );
}
