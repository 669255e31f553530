import { type Action, summed } from '@wine-dark-sea/rules/war-of-words';
import { say, t } from '../../platform/language';
import { Polyhedron } from '../../widgets/dice/Deed';
import css from './sentence.module.css';
import { useWar } from './useWar';

/** The dice that a sentence gives, and why. */
export function Dice({ action, doubled }: { action: Action; doubled: boolean }) {
  const { phase } = useWar().war;
  const { verb, equipment, automatic, notes, difficulty, task } = action;
  return (
    <section className={css.dice} aria-label={t('The dice')} aria-live="polite">
      {verb && (
        <p>
          {verb.sides > 0 && <Polyhedron sides={verb.sides} />}
          {verb.sides > 0 && doubled && <Polyhedron sides={verb.sides} />} <span>{say(verb.why)}</span>
        </p>
      )}
      {equipment && (
        <p>
          {equipment.sides > 0 && <Polyhedron sides={equipment.sides} />} <span>{say(equipment.why)}</span>
        </p>
      )}
      {automatic.length > 0 && <p>{t('Successes for {sum}.', { sum: summed(automatic) })}</p>}
      {notes.map((note) => (
        <p key={say(note)} className="muted">
          {say(note)}
        </p>
      ))}
      <p className="muted small">
        <span>
          <strong>
            {phase.at === 'answer'
              ? t('Each success cancels one of their {successes}.', { successes: phase.attempt.successes })
              : task?.progress
                ? t('Difficulty {difficulty}, with {progress} won already.', { difficulty, progress: task.progress })
                : t('Difficulty {difficulty}.', { difficulty })}
          </strong>{' '}
          {t(
            'Each die scores one success from 4 up, and two from 8 up. Even earns an advantage, and odd a disadvantage.',
          )}
        </span>
      </p>
    </section>
  );
}
