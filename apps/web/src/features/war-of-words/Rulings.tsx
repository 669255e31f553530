import { type Action, barAction, type Speaking, setDifficulty, strikePart } from '@wine-dark-sea/rules/war-of-words';
import { useDraft } from '../../session';
import { Fold, Stepper, TextField } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { useWar } from './useWar';

function labelOf({ part, words, struck }: Action['claims'][number]): string {
  if (part === 'use') return struck ? 'Allow that use' : `Rule the ${words} misused`;
  if (part === 'injury') return struck ? 'Count the injury' : 'Waive the injury';
  return `${struck ? 'Restore' : 'Strike'} the ${part}`;
}

/** What the GM may say before a roll. `action` is null until a sentence is declared. */
export function Rulings({ phase, action }: { phase: Speaking; action: Action | null }) {
  const { step, terms } = useWar();
  const [obstacle, setObstacle] = useDraft('obstacle', '');
  if (phase.at === 'answer' && !action) return null;
  const difficulty = action?.difficulty ?? (phase.at === 'action' ? phase.difficulty : null) ?? 1;
  const nudge = (by: number, label: string, sign: string) => (
    <CommandButton rule={setDifficulty} args={{ ...step, difficulty: difficulty + by }} aria-label={label}>
      {sign}
    </CommandButton>
  );
  return (
    <section className="inset stack" aria-label="The GM’s rulings">
      {phase.at === 'action' && (
        <div className="spread">
          <p>
            Difficulty <span className="muted small">is the successes that this action needs.</span>
          </p>
          <Stepper value={difficulty} less={nudge(-1, 'Make it easier', '−')} more={nudge(1, 'Make it harder', '+')} />
        </div>
      )}
      {action && (
        <div className="row">
          {action.claims.map((claim) => (
            <CommandButton
              key={claim.part}
              rule={strikePart}
              args={{ ...terms, part: claim.part, struck: !claim.struck }}
              look="chip"
            >
              {labelOf(claim)}
            </CommandButton>
          ))}
        </div>
      )}
      {action && phase.at === 'action' && (
        <Fold title="Something is in the way">
          <CommandForm rule={barAction} args={{ ...terms, obstacle }} drafts={['obstacle']} submit="Bar the action">
            <TextField
              label="The obstacle to clear first"
              example="the hound at the door"
              value={obstacle}
              onChange={setObstacle}
            />
          </CommandForm>
        </Fold>
      )}
    </section>
  );
}
