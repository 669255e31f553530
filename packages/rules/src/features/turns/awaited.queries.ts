import {
  type AwaitedMove,
  DEFAULT_LIMITS,
  type MoveTask,
  need,
  type Presence,
  type RuleContext,
  type Table,
} from '../../engine';
import { type Message, reasonOf } from '../../lib';
import type { Seat } from '../../model';
import {
  castOf,
  chooserOf,
  contestOf,
  crewOf,
  firstPendingChoice,
  gmOf,
  isAbsent,
  isAlone,
  isByPost,
  islandOf,
  liveConflict,
  odysseusOf,
  seatsAfter,
  seatsOf,
  speaksFor,
  THE_FATES,
  voiceOf,
} from '../../state';
import { awaitedBetweenRolls, awaitedInRoll } from '../conflict/awaited.queries';
import { marinersOwed, owedBy, stillMissing } from '../crew/requirements.effects';
import { awaitedInFeat } from '../feats/awaited.queries';
import { checkTraits } from '../options/options.queries';
import { trialsAhead } from '../scores/pressure.effects';
import { consentsOwed } from '../scores/tally.queries';
import { isRipe } from '../spotlight/leading.effects';
import { awaitedInWar } from '../war-of-words/awaited.queries';

function from(task: MoveTask, ...seats: string[]): AwaitedMove[] {
  return [...new Set(seats)].map((seat) => ({ seat, task }));
}

function seatsWhere(table: Table, holds: (seat: Seat) => boolean): string[] {
  return seatsOf(table).flatMap((seat) => (holds(seat) ? seat.id : []));
}

/** The crew's epithets that the table's options no longer allow, each with the seat that should reword it. */
export function unfitEpithets(table: Table): { seat: string; character: string; reason: Message }[] {
  return crewOf(table).flatMap(({ id: character, epithets }) =>
    epithets.flatMap((epithet) => {
      const refusal = checkTraits(table, [epithet]);
      const seat = epithet.by !== null && table.seat.has(epithet.by) ? epithet.by : gmOf(table);
      return refusal ? { seat, character, reason: reasonOf(refusal) } : [];
    }),
  );
}

function awaitedInSpotlight(table: Table, presence: Presence): AwaitedMove[] {
  const { seat, from: asker } = table.spotlight.get('spotlight') ?? {};
  // By post the scene on deck is only an invitation, since the landfall may come before its player does.
  if (isByPost(table) && asker === THE_FATES && !islandOf(table)) return [];
  return seat && !isAbsent({ table, presence }, seat) ? from('answer-question', seat) : [];
}

function awaitedInPort(table: Table): AwaitedMove[] {
  const { gm, keeper } = need(table, 'offices');
  if (table.seat.size === 1) return from('invite', gm);
  const menders = from('mend-epithet', ...unfitEpithets(table).map(({ seat }) => seat));
  const makers = seatsWhere(table, ({ id }) => owedBy(table, id).length > 0);
  if (makers.length + menders.length > 0) return [...menders, ...from('make-crew', ...makers)];
  // What is left to make is the whole table's.
  return stillMissing(table).length ? from('make-crew', ...table.seat.keys()) : from('set-sail', gm, keeper);
}

function awaitedAshore(table: Table, presence: Presence): AwaitedMove[] {
  const gm = gmOf(table);
  const pressing = awaitedBetweenRolls(table);
  if (isAlone(table)) {
    const open = pressing.filter(({ conflict }) => conflict);
    return open.length ? open : from(trialsAhead(table).length ? 'meet-trial' : 'call-reckoning', gm);
  }
  if (pressing.some(({ conflict }) => conflict)) return pressing;
  const asked = awaitedInSpotlight(table, presence);
  const isIdle = ({ id }: Seat) =>
    id !== gm && !castOf(table).some(({ seat }) => seat === id) && marinersOwed(table, id) > 0;
  return [
    ...asked,
    ...pressing,
    ...from('make-mariner', ...seatsWhere(table, isIdle)),
    ...(asked.length ? [] : from('lead', gm)),
  ];
}

function awaitedAtReckoning(table: Table, presence: Presence): AwaitedMove[] {
  const gm = gmOf(table);
  const { done } = need(table, 'reckoning');
  const consents = consentsOwed({ table, presence }).map(
    ({ seat, character }): AwaitedMove => ({ seat, task: 'consent', character }),
  );
  const isPledging = ({ id, vacant }: Seat) => !vacant && !done.includes(id) && !isAbsent({ table, presence }, id);
  const pledging = seatsWhere(table, isPledging);
  if (isByPost(table) && consents.length + pledging.length > 0) return [...consents, ...from('pledge', ...pledging)];
  // A GM who is the last to answer needs only the one press.
  const rest = pledging.some((seat) => seat !== gm) ? from('pledge', ...pledging) : from('apply-pledges', gm);
  return [...consents, ...rest];
}

function awaitedInPlay(table: Table, presence: Presence): AwaitedMove[] {
  if (table.pause.size > 0) return [];
  const [live, choice, contest] = [liveConflict(table), firstPendingChoice(table), contestOf(table)];
  if (live && live.stage !== 'gathering') return awaitedInRoll(table, presence, live);
  if (choice) return from('choose', chooserOf(table, choice));
  if (contest) return contest.system === 'words' ? awaitedInWar(table, presence) : awaitedInFeat(table);
  if (live) return awaitedInRoll(table, presence, live);
  switch (need(table, 'voyage').phase) {
    case 'crew':
      return awaitedInPort(table);
    case 'sea':
      if (isAlone(table)) return from('sail-on', gmOf(table));
      return [...from('make-landfall', gmOf(table)), ...awaitedInSpotlight(table, presence)];
    case 'island':
      return awaitedAshore(table, presence);
    case 'reckoning':
      return awaitedAtReckoning(table, presence);
    case 'crossroads':
      return from('choose-ending', odysseusOf(table).seat);
    case 'ended':
      return from('add-epilogue', ...seatsWhere(table, ({ id }) => !table.epilogue.has(id)));
  }
}

/** By post, someone who is here is asked what to do if only the absent are awaited, or a ripe island's GM is absent. */
function withCover(table: Table, moves: AwaitedMove[]): AwaitedMove[] {
  const ctx = { table, presence: {}, actor: gmOf(table), limits: DEFAULT_LIMITS };
  const [gm, isHere] = [ctx.actor, (seat: string) => !isAbsent(ctx, voiceOf(table, seat))];
  const isHeldUp =
    moves.length > 0 && !moves.some(({ seat }) => isHere(seat)) && need(table, 'voyage').phase !== 'ended';
  const isStranded = !isHere(gm) && moves.some(({ task }) => task === 'answer-question') && isRipe(ctx);
  const cover = [gm, ...seatsAfter(table, gm).map(({ id }) => id)].find(isHere);
  if (cover && isHeldUp) return [...from('cover', cover), ...moves];
  return cover && isStranded ? [...moves, ...from('cover', cover)] : moves;
}

/**
 * Whom the table waits for, and for what, most pressing first. It is empty only in a pause, or once the epilogue is whole. It reads only
 * public records, so every viewer gets the same answer. Without `presence`, everyone is here.
 */
export function awaited(table: Table, presence: Presence = {}): AwaitedMove[] {
  const moves = awaitedInPlay(table, presence);
  return table.absence.size > 0 ? withCover(table, moves) : moves;
}

/** The GM cannot do these for someone who is absent. */
const IN_PERSON: readonly MoveTask[] = [
  'make-crew',
  'set-sail',
  'make-mariner',
  'pledge',
  'lock-in',
  'consent',
  'add-epilogue',
];

/** The awaited moves that the actor can make. A contribution is left out, since a browser sends it unasked. */
export function movesOf(ctx: RuleContext): AwaitedMove[] {
  return awaited(ctx.table, ctx.presence).filter(
    ({ seat, task }) => task !== 'contribute' && (IN_PERSON.includes(task) ? seat === ctx.actor : speaksFor(ctx, seat)),
  );
}

/** Those of the actor's moves that are one of these tasks. */
export function movesFor(ctx: RuleContext, ...tasks: MoveTask[]): AwaitedMove[] {
  return movesOf(ctx).filter(({ task }) => tasks.includes(task));
}

export function hasMove(ctx: RuleContext, ...tasks: MoveTask[]): boolean {
  return movesFor(ctx, ...tasks).length > 0;
}
