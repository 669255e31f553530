import { useState } from 'react';
import { t } from '../../platform/language';
import { Button } from '../../ui/Button';
import { showToast } from '../../ui/Toast';
import { RuleLink } from '../reference/Reference';
import { useChecks } from './checks';
import css from './proof.module.css';

const MEANINGS = {
  sure: [
    t('Dice checked'),
    t('Your browser helped to make these dice, and has checked that none was picked, rerolled or moved after locking.'),
  ],
  own: [
    t('Your dice checked'),
    t('The server sealed its seed before your browser added its share, so it could not pick these dice for you.'),
  ],
  seen: [
    t('Seals checked'),
    t('Your browser saw this roll sealed, and the dice match. It had no part in making them.'),
  ],
  late: [t('Record checked'), t('This roll’s record is consistent. Your browser did not see it made.')],
} as const;

function Tick() {
  return (
    <svg className={css.tick} viewBox="0 0 14 14" aria-hidden="true">
      <path d="m2 8 3.500 3.500L12 3" />
    </svg>
  );
}

/** The quiet mark on the stage. */
export function CheckMark({ roll }: { roll: string }) {
  const check = useChecks((checks) => checks[roll]);
  if (!check || check.faults.length) return null;
  const [name, meaning] = MEANINGS[check.basis];
  return (
    <Button look="quiet" title={meaning} onClick={() => showToast(meaning)}>
      <Tick />
      {name}
    </Button>
  );
}

/** The mark on open dice is only a tick, which says the rest when it is pressed. */
export function DrawMark({ entry }: { entry: string }) {
  const check = useChecks((checks) => checks[entry]);
  if (!check) return null;
  if (check.faults.length)
    return (
      <span className="mortality">
        {' '}
        {t('These dice do not check out. {faults}', { faults: check.faults.join(' ') })}
      </span>
    );
  const [name, meaning] = MEANINGS[check.basis];
  return (
    <button
      type="button"
      className={css.drawMark}
      data-own={check.basis === 'own'}
      aria-label={name}
      title={`${name}. ${meaning}`}
      onClick={() => showToast(`${name}. ${meaning}`)}
    >
      <Tick />
    </button>
  );
}

/** The chronicle marks only a roll that fails. */
export function Doubt({ roll }: { roll: string }) {
  const faults = useChecks((checks) => checks[roll]?.faults.join(' '));
  return faults ? <p className="mortality">{t('These dice do not check out. {faults}', { faults })}</p> : null;
}

export function Alarm() {
  const all = useChecks((checks) => [...new Set(Object.values(checks).flatMap(({ faults }) => faults))].join(' '));
  const [heard, setHeard] = useState('');
  if (!all || all === heard) return null;
  return (
    <div role="alert" className={`night ${css.alarm}`}>
      <p>
        <strong>{t('The dice do not check out.')}</strong>{' '}
        {t('{all} The server is faulty, or has been tampered with. Tell the others.', { all })}
      </p>
      <RuleLink topic="Checked dice">{t('What this means')}</RuleLink>
      <Button onClick={() => setHeard(all)}>{t('Dismiss')}</Button>
    </div>
  );
}
