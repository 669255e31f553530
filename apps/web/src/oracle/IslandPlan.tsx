import { declare } from '@wine-dark-sea/rules/conflict/declaring';
import { declarationOf, figuresHere, omenHere } from '@wine-dark-sea/rules/oracle/omens';
import { drawPlan } from '@wine-dark-sea/rules/oracle/planning';
import { TRIALS } from '@wine-dark-sea/rules/oracle/records';
import { checkRule } from '@wine-dark-sea/rules/table/checking';
import { Fold } from '../look/fields';
import { Act } from '../table/Act';
import { useScene } from '../table/store';
import css from './oracle.module.css';
import { TrialHeading, TrialText } from './Trial';

function DrawPlan() {
  const scene = useScene();
  if (checkRule(scene, drawPlan, {})) return null;
  return (
    <div className="row centred">
      <Act rule={drawPlan} args={{}} look="chip" title="A danger and a temptation, which only you will see">
        {figuresHere(scene.table).length ? 'Draw a plan for this island' : 'Draw a plan and its inhabitants'}
      </Act>
    </div>
  );
}

export default function IslandPlan() {
  const { table, actor } = useScene();
  const omen = omenHere(table, actor);
  if (!omen) return <DrawPlan />;
  return (
    <section className={css.secret} aria-label="Your plan">
      <Fold title="Your plan, which only you can see" open>
        <div className={css.trials}>
          {TRIALS.map((kind) => (
            <div key={kind}>
              <TrialHeading kind={kind} />
              <TrialText plan={omen.plan} kind={kind} />
              <Act rule={declare} args={declarationOf(omen, kind)} look="chip">
                Declare the {kind}
              </Act>
            </div>
          ))}
        </div>
      </Fold>
    </section>
  );
}
