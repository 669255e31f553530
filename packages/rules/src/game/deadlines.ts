import { all, apply, type Env, need, type RuleContext, type Table } from '../engine';
import { type Decision, type Transaction, transact } from '../engine/transaction';
import { setClocks } from '../features/pace/clocks.effects';
import { alarmOf, movesBySeat, REMINDER_SHARE } from '../features/pace/clocks.queries';
import { outcomeOfStandIn, passGmOn, standIn } from '../features/pace/stand-in.effects';
import { markAct } from '../features/undo/acts.effects';
import { msg, sameData } from '../lib';
import type { Clock } from '../model';
import { gmOf, isOver, nameOfSeat, THE_FATES } from '../state';
import { applyConsequences } from './consequences';

/** A deadline that passed this long ago did so while the server was down, when nobody could have moved. */
const OUTAGE_MS = 5 * 60_000;
const MISSES_TO_SLEEP = 3;

/** However late it comes, a reminder leaves some time to answer it. */
function remind(tx: Transaction, clock: Clock, share: number): void {
  const least = Math.ceil(tx.env.now() + 1000 * share * need(tx.table, 'pace').seconds);
  tx.put({ ...clock, reminded: true, due: Math.max(clock.due ?? 0, least) });
}

function passOver(tx: Transaction, seat: string): void {
  if (tx.table.absence.has(seat)) return;
  tx.put({ kind: 'absence', id: seat, until: null });
  tx.notice(
    'seats',
    msg('table-goes-without', 'The table goes on without {player} until they are back.', {
      player: nameOfSeat(tx.table, seat),
    }),
  );
}

/** An island cannot end without a GM, so the role goes on too. */
function missTwice(tx: Transaction, seat: string): void {
  passOver(tx, seat);
  if (gmOf(tx.table) === seat && !isOver(tx.table)) passGmOn(tx);
}

/** For a move that the Fates will not make. The others can now make it, and the clock stops. */
function leaveToOthers(tx: Transaction, clock: Clock): boolean {
  passOver(tx, clock.id);
  tx.put({ ...clock, due: null });
  return true;
}

/** Says whether the deadline was missed. */
function expire(tx: Transaction, clock: Clock): boolean {
  const seat = clock.id;
  const owed = () => movesBySeat(tx.table).get(seat) ?? [];
  const moves = owed().filter(({ task }) => outcomeOfStandIn(task));
  // An earlier stand-in in this same row may have settled it.
  if (owed()[0]?.task !== clock.need) return false;
  const [first] = moves;
  const outcome = first && outcomeOfStandIn(first.task);
  tx.notice(
    'seats',
    outcome
      ? msg('time-run-out', '{player}’s time has run out, so {outcome}.', {
          player: nameOfSeat(tx.table, seat),
          outcome,
        })
      : msg('s-time-has-run-out', '{player}’s time has run out.', { player: nameOfSeat(tx.table, seat) }),
  );

  let played = false;
  for (const move of moves.filter(({ task }) => task === first?.task)) {
    if (!tx.drawn && owed().some((still) => sameData(still, move)) && standIn(tx, seat, move)) played = true;
  }
  if (played) tx.remove(clock);
  else leaveToOthers(tx, clock);

  const pace = need(tx.table, 'pace');
  tx.put({ ...pace, unanswered: pace.unanswered + 1, late: [...new Set([...pace.late, seat])] });
  applyConsequences(tx);
  return true;
}

/** Everyone has had their chance, or else a few late players have been going round among themselves. */
function isDeserted(table: Table): boolean {
  const { asleep, unanswered, late } = need(table, 'pace');
  const allLate = all(table, 'seat').every(({ id, vacant }) => vacant || late.includes(id) || table.absence.has(id));
  return !asleep && unanswered >= MISSES_TO_SLEEP * (allLate ? 1 : table.seat.size);
}

/** When everyone is late, nobody is to blame. So a table that sleeps wakes with a clean slate. */
function sleep(tx: Transaction): void {
  const pace = need(tx.table, 'pace');
  tx.put({ ...pace, asleep: true, late: [] });
  for (const absence of all(tx.table, 'absence')) if (absence.until === null) tx.remove(absence);
  tx.notice('seats', msg('nobody-answered-voyage', 'Nobody has answered, so the voyage sleeps until someone does.'));
}

function passTime(tx: Transaction, before: Table, onDeadline: typeof expire): void {
  const now = tx.env.now();
  for (const absence of all(before, 'absence')) {
    if (absence.until === null || absence.until > now) continue;
    tx.remove(absence);
    tx.remove({ kind: 'clock', id: absence.id });
    tx.notice('seats', msg('back', '{player} is back.', { player: nameOfSeat(before, absence.id) }));
  }
  const expired: string[] = [];
  for (const clock of all(tx.table, 'clock')) {
    const late = now - alarmOf(before, clock);
    // A row proves one move's dice, so whatever else is due waits for the next.
    if (late < 0 || tx.drawn) continue;
    if (late > OUTAGE_MS) remind(tx, clock, REMINDER_SHARE);
    else if (!clock.reminded) remind(tx, clock, REMINDER_SHARE / 2);
    else if (onDeadline(tx, clock)) expired.push(clock.id);
  }
  if (isDeserted(tx.table)) sleep(tx);
  else for (const seat of need(before, 'pace').late) if (expired.includes(seat)) missTwice(tx, seat);
  applyConsequences(tx);
  setClocks(tx);
  markAct(tx, before, null);
}

/** All that is due by now at a table that is played by post: returns, reminders and missed deadlines. None ends a voyage. */
export function decideAlarms(ctx: Omit<RuleContext, 'actor'>, env: Env): Decision {
  const decide = (onDeadline: typeof expire) =>
    transact({ ...ctx, actor: THE_FATES }, env, (tx) => passTime(tx, ctx.table, onDeadline));
  const decision = decide(expire);
  return isOver(apply(ctx.table, decision.changes)) && !isOver(ctx.table) ? decide(leaveToOthers) : decision;
}
