import {
  actsFor,
  alliesOf,
  buy,
  fighterOf,
  type Hurt,
  isFighting,
  nameOf,
  type PhaseAt,
  type Purchase,
} from '@wine-dark-sea/rules/war-of-words';
import { t } from '../../platform/language';
import { useDraft } from '../../session';
import { Fold, TextField } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { InjuryFields } from './Injuries';
import { useWar } from './useWar';

export function Surplus({ phase: { attempt, boxed } }: { phase: PhaseAt<'surplus'> }) {
  const { ctx, table, war, step } = useWar();
  const target = attempt.target && isFighting(war, attempt.target) ? fighterOf(war, attempt.target) : null;
  const [injury, setInjury] = useDraft<Hurt>('injury', { words: '', hinders: target?.stance ?? null });
  const [effect, setEffect] = useDraft('effect', '');
  if (actsFor(ctx, war, attempt.character)) return null;
  const buying = (buys: Purchase) => ({ rule: buy, args: { ...step, buys } });
  return (
    <section className="inset stack" aria-label={t('Successes to spare')}>
      <p className="muted small">{t('Each success to spare buys one of these.')}</p>
      <div className="row">
        <CommandButton {...buying({ type: 'box' })} look="gold" ifAllowed>
          {t('Mark a second box')}
        </CommandButton>
        {alliesOf(war, attempt.character).map(({ id }) => (
          <CommandButton key={id} {...buying({ type: 'advantage', ally: id })}>
            {t('An advantage for {name}', { name: nameOf(table, id) })}
          </CommandButton>
        ))}
        <CommandButton {...buying({ type: 'nothing' })} look={boxed ? 'gold' : 'quiet'}>
          {t('Leave the rest')}
        </CommandButton>
      </div>
      <div>
        {target && (
          <Fold title={t('Injure {name}', { name: nameOf(table, target.id) })}>
            <CommandForm {...buying({ type: 'injury', injury })} drafts={['injury']} submit={t('Deal the injury')}>
              <InjuryFields injury={injury} onChange={setInjury} />
            </CommandForm>
          </Fold>
        )}
        <Fold title={t('Tell a further effect')}>
          <CommandForm {...buying({ type: 'effect', words: effect })} drafts={['effect']} submit={t('Tell it')}>
            <TextField
              label={t('What else happens (or say it aloud)')}
              example={t('The whole hall falls silent.')}
              value={effect}
              onChange={setEffect}
            />
          </CommandForm>
        </Fold>
      </div>
    </section>
  );
}
