import {
  adviceFrom,
  type Conflict,
  chancesWith,
  drawnFrom,
  type Hand,
  legalPlacements,
  type Placement,
  SLOTS,
  type Solution,
  samePlacement,
} from '@wine-dark-sea/rules/core';
import { poolsIn } from '@wine-dark-sea/rules/features';
import { useEffect, useRef } from 'react';
import { t } from '../../platform/language';
import { useDraft } from '../../session';
import { SLOT_NAMES } from '../../text/conflict';
import { Button } from '../../ui/Button';
import { Die } from '../../widgets/dice/pieces';
import css from './odds.module.css';
import { Prospects } from './Prospects';
import { useSolution } from './solutions';

// Whoever runs the server can watch its requests, and may be the opponent. So all that counsel needs is loaded and
// solved whether or not it is asked for, and it shows no link, picture or typeface that would have to be fetched.

type Props = { conflict: Conflict; hand: Hand; placement: Placement; onArrange(placement: Placement): void };

/** From this browser alone: a lot made from anything public would let the other side work out the suggestion. */
function castLot(): number {
  const [bits = 0] = crypto.getRandomValues(new Uint32Array(1));
  return bits / 2 ** 32;
}

function Answer({ conflict, hand, placement, onArrange, solution, lot }: Props & { solution: Solution; lot: number }) {
  const { role, rolled } = hand;
  const suggested = drawnFrom(adviceFrom(solution, role, rolled), lot);
  const choice = legalPlacements(role, rolled).length > 1;
  const followed = samePlacement(suggested, placement);
  const hers = {
    label: t('As Athena would place them'),
    short: t('Athena'),
    chances: chancesWith(solution, role, suggested),
  };
  return (
    <>
      {choice ? (
        <div className={css.suggestion}>
          <ul aria-label={t('Athena’s arrangement')}>
            {SLOTS.map((slot) => {
              const face = suggested[slot];
              return (
                <li key={slot}>
                  {face ? <Die face={face} glaze={role} /> : <span className={css.gap} />}
                  {SLOT_NAMES[slot]}
                  <span className="unseen">: {face ?? t('empty')}</span>
                </li>
              );
            })}
          </ul>
          <Button blocked={followed ? t('Your dice already lie that way.') : null} onClick={() => onArrange(suggested)}>
            {followed ? t('Placed her way') : t('Place them so')}
          </Button>
        </div>
      ) : (
        <p className="centred">
          {rolled.length ? t('There is only one way to place these dice.') : t('You have no dice to place.')}
        </p>
      )}
      <Prospects
        conflict={conflict}
        viewer={role}
        chances={chancesWith(solution, role, placement)}
        other={choice ? hers : null}
      />
    </>
  );
}

export default function Counsel(props: Props) {
  const roll = props.conflict.roll ?? '';
  const solution = useSolution(poolsIn(props.conflict));
  const [draft, setDraft] = useDraft<{ roll: string; lot: number; open: boolean } | null>('counsel', null);
  const asked = draft?.roll === roll ? draft : null;
  const open = asked?.open ?? false;
  const panel = useRef<HTMLElement>(null);
  const answered = open && solution !== undefined;
  useEffect(() => {
    if (answered) panel.current?.scrollIntoView({ block: 'nearest' });
  }, [answered]);
  return (
    <div className={css.counsel}>
      <div className="row centred">
        <Button
          look="chip"
          aria-expanded={open}
          onClick={() => setDraft({ roll, lot: asked?.lot ?? castLot(), open: !open })}
        >
          {open ? t('Dismiss Athena') : t('Ask Athena')}
        </Button>
        <span className="muted small">{t('Nobody else will know.')}</span>
      </div>
      {asked?.open && (
        <>
          <section ref={panel} className="inset stack" aria-label={t('Athena’s counsel')} aria-busy={!solution}>
            {solution ? (
              <Answer {...props} solution={solution} lot={asked.lot} />
            ) : (
              <p className="muted centred">{t('Athena is thinking…')}</p>
            )}
          </section>
          <p className="muted small centred">
            {t(
              'She cannot see the other side’s dice, and varies her advice so that it cannot be read. She gives each outcome and twist the same worth in every conflict and fight, whatever it would really cost you.',
            )}
          </p>
        </>
      )}
    </div>
  );
}
