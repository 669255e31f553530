import { actsFor, keepDie, nameOf, type PhaseAt, scoreOf } from '@wine-dark-sea/rules/war-of-words';
import { rich, t } from '../../platform/language';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { Polyhedron } from '../../widgets/dice/Deed';
import { useWar } from './useWar';
import css from './words.module.css';

/** The two dice of a doubled action, each with what the roll would come to. */
export function Bookkeeping({ phase: { cast } }: { phase: PhaseAt<'choice'> }) {
  const { ctx, table, war, step } = useWar();
  const { verb, equipment } = cast;
  const [first, second] = [scoreOf(cast, 0), scoreOf(cast, 1)];
  const better = (second.successes - first.successes || second.net - first.net) > 0 ? 1 : 0;
  return (
    <section className="stack centred" aria-label={t('The doubled roll')}>
      <p>
        {t('{name} has spent two actions to {cast}.', { name: nameOf(table, cast.character), cast: cast.name })}{' '}
        {equipment?.faces.map((face) => (
          <span key={face}>
            {rich('The equipment shows {polyhedron}', {
              polyhedron: <Polyhedron sides={equipment.sides} face={face} />,
            })}
          </span>
        ))}
      </p>
      <ul className={css.pair}>
        {([0, 1] as const).map((die) => (
          <li key={die} className="inset stack">
            <Polyhedron sides={verb.sides} face={verb.faces[die]} />
            <p>{t('In all, {said}.', { said: scoreOf(cast, die).said })}</p>
            {!actsFor(ctx, war, cast.character) && (
              <CommandButton rule={keepDie} args={{ ...step, die }} look={die === better ? 'gold' : 'plain'}>
                {t('Keep the {faces}', { faces: verb.faces[die] })}
              </CommandButton>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
