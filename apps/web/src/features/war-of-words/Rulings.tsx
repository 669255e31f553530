import { type Action, barAction, type Speaking, setDifficulty, strikePart } from '@wine-dark-sea/rules/war-of-words';
import { rich, t } from '../../platform/language';
import { useDraft } from '../../session';
import { Fold, Stepper, TextField } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { useWar } from './useWar';

const THE_PART = {
  verb: t('the verb'),
  adverb: t('the adverb'),
  equipment: t('the equipment'),
  target: t('the target'),
  relationship: t('the relationship'),
  situation: t('the situation'),
};

function labelOf({ part, words, struck }: Action['claims'][number]): string {
  if (part === 'use') return struck ? t('Allow that use') : t('Rule the {words} misused', { words });
  if (part === 'injury') return struck ? t('Count the injury') : t('Waive the injury');
  const what = THE_PART[part];
  return struck ? t('Restore {what}', { what }) : t('Strike {what}', { what });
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
    <section className="inset stack" aria-label={t('The GM’s rulings')}>
      {phase.at === 'action' && (
        <div className="spread">
          <p>
            {rich('Difficulty <span>is the successes that this action needs.</span>', {
              span: (words) => <span className="muted small">{words}</span>,
            })}
          </p>
          <Stepper
            value={difficulty}
            less={nudge(-1, t('Make it easier'), '−')}
            more={nudge(1, t('Make it harder'), '+')}
          />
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
        <Fold title={t('Something is in the way')}>
          <CommandForm
            rule={barAction}
            args={{ ...terms, obstacle }}
            drafts={['obstacle']}
            submit={t('Bar the action')}
          >
            <TextField
              label={t('The obstacle to clear first')}
              example={t('the hound at the door')}
              value={obstacle}
              onChange={setObstacle}
            />
          </CommandForm>
        </Fold>
      )}
    </section>
  );
}
