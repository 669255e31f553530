import { gmOf, isAbsent, isByPost, nameOfSeat, need, seatsOf } from '@wine-dark-sea/rules/core';
import { lendCharacters, precheck, takeGm } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { show, useRuleContext } from '../../session';
import { dayOf } from '../../text/times';
import { Button } from '../../ui/Button';
import { CommandButton } from '../commands/CommandButton';

/** Offers the way on when someone is absent. */
export function Absences() {
  const ctx = useRuleContext();
  const { table } = ctx;
  const gm = gmOf(table);
  if (need(table, 'voyage').phase === 'ended') return null;
  const vacant = seatsOf(table).flatMap((seat) =>
    seat.vacant && (isByPost(table) || !isAbsent(ctx, seat.id)) ? seat.name : [],
  );
  function missing(seat: string): string {
    if (table.seat.get(seat)?.vacant) return t('has not claimed their seat yet');
    if (!isByPost(table)) return t('has been away for over a minute');
    const until = table.absence.get(seat)?.until;
    return until ? t('is away until {day}', { day: dayOf(until) }) : t('has stopped answering');
  }
  // By post an absence may last for weeks, and is worth a line only while it holds something up.
  const matters = (seat: string) => seat !== ctx.actor && (!isByPost(table) || table.clock.has(seat));
  const lendable = seatsOf(table).filter(({ id }) => matters(id) && !precheck(ctx, lendCharacters, { from: id }));

  return (
    <>
      {vacant.length > 0 && table.seat.has(ctx.actor) && (
        <div className="warning spread">
          <p>{t('Waiting to be claimed: {vacant}. Send them this table’s player link.', { vacant })}</p>
          <Button onClick={() => show({ kind: 'invite' })}>{t('Show the link')}</Button>
        </div>
      )}
      {!precheck(ctx, takeGm, { from: gm }) && (
        <div className="warning spread">
          <p>{t('{player}, the GM, {missing}.', { player: nameOfSeat(table, gm), missing: missing(gm) })}</p>
          <CommandButton rule={takeGm} args={{ from: gm }}>
            {t('Become the GM')}
          </CommandButton>
        </div>
      )}
      {lendable.map(({ id, name }) => (
        <div key={id} className="warning spread">
          <p>
            {name} {missing(id)}.
          </p>
          <CommandButton rule={lendCharacters} args={{ from: id }}>
            {t('Lend their characters')}
          </CommandButton>
        </div>
      ))}
    </>
  );
}
