import { declare } from '@wine-dark-sea/rules/features/conflict/declare.commands';
import { drawPlan } from '@wine-dark-sea/rules/features/oracle/plans.commands';
import { declarationOf, figuresHere, omenHere } from '@wine-dark-sea/rules/features/oracle/plans.queries';
import { checkRule } from '@wine-dark-sea/rules/game/checks';
import { TRIALS } from '@wine-dark-sea/rules/model/records/oracle';
import { useScene } from '../../session/store';
import { Fold } from '../../ui/fields';
import { Act } from '../../widgets/commands/CommandButton';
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
