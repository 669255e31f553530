import { declare } from '@wine-dark-sea/rules/conflict/declaring';
import { declarationOf, omenHere } from '@wine-dark-sea/rules/oracle/omens';
import { TRIALS } from '@wine-dark-sea/rules/oracle/records';
import { Fold } from '../look/fields';
import { Act } from '../table/Act';
import { useScene } from '../table/store';
import css from './oracle.module.css';
import { TrialHeading, TrialText } from './Trial';

export default function IslandPlan() {
  const { table, actor } = useScene();
  const omen = omenHere(table, actor);
  if (!omen) return null;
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
