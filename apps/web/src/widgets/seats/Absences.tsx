import { gmOf, isAbsent, isGm, listed, marinersOf, nameOfSeat, need, seatsOf } from '@wine-dark-sea/rules/core';
import { lendCharacters, moveCharacter, precheck, takeGm } from '@wine-dark-sea/rules/features';
import { show, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { CommandButton } from '../commands/CommandButton';

/** Offers the way on when someone has been away for a minute. */
export function Absences() {
  const ctx = useRuleContext();
  const { table } = ctx;
  const gm = gmOf(table);
  if (need(table, 'voyage').phase === 'ended') return null;
  const vacant = seatsOf(table).flatMap((seat) => (seat.vacant && !isAbsent(ctx, seat.id) ? seat.name : []));
  const missing = (seat: string) =>
    table.seat.get(seat)?.vacant ? 'has not claimed their seat yet' : 'has been away for over a minute';
  const lendable = seatsOf(table).filter(({ id }) => !precheck(ctx, lendCharacters, { from: id }));
  return (
    <>
      {vacant.length > 0 && table.seat.has(ctx.actor) && (
        <div className="warning spread">
          <p>Waiting to be claimed: {listed(vacant)}. Send them this table’s player link.</p>
          <Button onClick={() => show({ kind: 'invite' })}>Show the link</Button>
        </div>
      )}
      {!precheck(ctx, takeGm, { from: gm }) && (
        <div className="warning spread">
          <p>
            {nameOfSeat(table, gm)}, the GM, {missing(gm)}.
          </p>
          <CommandButton rule={takeGm} args={{ from: gm }}>
            Become the GM
          </CommandButton>
        </div>
      )}
      {lendable.map(({ id, name }) => (
        <div key={id} className="warning spread">
          <p>
            {name} {missing(id)}.
          </p>
          <CommandButton rule={lendCharacters} args={{ from: id }}>
            Lend their characters
          </CommandButton>
        </div>
      ))}
    </>
  );
}

/** A player who is back, or no longer the GM, can play their own mariners again. */
export function LentMariners() {
  const ctx = useRuleContext();
  const { table, actor } = ctx;
  if (isGm(ctx)) return null;
  return marinersOf(table)
    .filter(({ maker, seat }) => maker === actor && seat !== actor)
    .map(({ id, name, seat }) => (
      <div key={id} className="inset spread">
        <p>
          {nameOfSeat(table, seat)} is playing your mariner {name}.
        </p>
        <CommandButton rule={moveCharacter} args={{ character: id, seat: actor }}>
          Take back
        </CommandButton>
      </div>
    ));
}
