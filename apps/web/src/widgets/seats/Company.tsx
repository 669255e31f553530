import { gmOf, inPort, isAbsent, isByPost, odysseusOf, type Seat, seatsOf } from '@wine-dark-sea/rules/core';
import type { CSSProperties } from 'react';
import { initialOf } from '../../platform/initial';
import { t } from '../../platform/language';
import { show, useRuleContext, useTableStore } from '../../session';
import css from './seats.module.css';

/** With more seats than this, the header shows tokens in place of names. */
const NAMED_SEATS = 4;

const HUES = ['#dd8148', '#e8bb5f', '#6cc5c0', '#c9a0dc', '#a9c77d', '#f08a78', '#8fb4e8', '#e6a4c0'];

export function Token({ seat }: { seat: Seat }) {
  const away = useTableStore((state) => state.company.presence[seat.id] !== 'here');
  const style: CSSProperties & { '--hue'?: string } = { '--hue': HUES[(seat.order - 1) % HUES.length] };
  return (
    <span className={css.token} style={style} data-away={away} aria-hidden="true">
      {initialOf(seat.name)}
    </span>
  );
}

/** Who is here, who is away and how many are watching. It opens the seats. */
export function Company() {
  const { table, actor, presence } = useRuleContext();
  const watching = useTableStore((state) => state.company.watching);
  return (
    <button
      type="button"
      className={css.company}
      data-crowded={table.seat.size > NAMED_SEATS}
      onClick={() => show({ kind: 'seats' })}
    >
      {seatsOf(table).map((seat) => (
        <span key={seat.id} className={css.seat} title={seat.name}>
          <Token seat={seat} />
          <bdi>{seat.name}</bdi>
          {seat.id === actor && <span> {t('(you)')}</span>}
          {seat.id === gmOf(table) && <span className={css.office}> {t('GM')}</span>}
          {!inPort(table) && seat.id === odysseusOf(table).seat && <span className={css.office}> {t('Odysseus')}</span>}
          {(isByPost(table) ? isAbsent({ table, presence }, seat.id) : presence[seat.id] !== 'here') && (
            <span className="muted"> {seat.vacant ? t('unclaimed') : t('away')}</span>
          )}{' '}
        </span>
      ))}
      {watching > 0 && <span className="muted">{t('{watching} watching', { watching })} </span>}
      <span className="unseen">{t('Seats')}</span>
    </button>
  );
}
