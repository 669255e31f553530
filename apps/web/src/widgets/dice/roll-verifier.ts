import type { CommandMessage } from '@wine-dark-sea/protocol/socket';
import {
  type Conflict,
  type EntryOf,
  eachRole,
  isByPost,
  liveConflict,
  parse,
  ROLES,
  type Role,
  type Seals,
  sealOf,
  timedId,
} from '@wine-dark-sea/rules/core';
import { contribute, faultsOfRoll, lockIn, ownHand, poolOf, type Seen } from '@wine-dark-sea/rules/features';
import { say, t } from '../../platform/language';
import { localStore } from '../../platform/storage';
import type { Session } from '../../session/session';
import { ruleContextOf, type TableState } from '../../session/store';
import { keyOf, report, useChecks } from './checks';
import { isOurs, release } from './contributions';

/** What this browser saw of the latest roll, each thing as it first saw it. `own` says that it gave a contribution. */
type Observed = { roll: string; sides: Record<Role, Seen>; own: boolean; faults: string[] };

/** Checks each roll of the open table against what this browser saw, and sends its contributions. */
export function verifyRolls(session: Session): void {
  let observed: Observed | null | undefined;
  /** The commitment that the server last accepted from this tab, for as long as that readiness stands. */
  let promised: string | null = null;
  let sent = '';

  function note(next: Observed): void {
    if (JSON.stringify(next) !== JSON.stringify(observed)) localStore.write(keyOf(session, 'witness'), next);
    observed = next;
  }

  function watch(state: TableState, live: Conflict, seals: Seals): void {
    const first: Observed =
      observed?.roll === seals.roll
        ? observed
        : {
            roll: seals.roll,
            sides: eachRole((role) => ({
              pool: poolOf(live[role], role),
              seal: seals[role].seal,
              commitment: seals[role].commitment,
            })),
            own: false,
            faults: [],
          };
    const hand = ownHand(ruleContextOf(state));
    const sides = eachRole((role) => ({
      ...first.sides[role],
      lock: first.sides[role].lock ?? seals[role].lock ?? undefined,
      rolled: first.sides[role].rolled ?? (hand?.role === role ? hand.rolled : undefined),
    }));
    const role = ROLES.find((role) => live[role].seat === state.seat);
    const commitment = role ? sides[role].commitment : null;
    const kept = release(
      commitment,
      JSON.stringify([
        seals.roll,
        ...ROLES.map((role) => [sides[role].seal, sides[role].commitment, sides[role].pool]),
      ]),
    );
    // By post only the side that rolls contributes, and the other gets the lesser mark.
    const excused = commitment === null && isByPost(state.table);
    const faults = [
      ...first.faults,
      ...(ROLES.some((role) => live[role].locked && !seals[role].lock)
        ? [t('A side has locked in, and no hash binds its dice.')]
        : []),
      ...(role && promised && promised !== commitment && !excused
        ? [t('Your browser’s contribution was left out of the roll.')]
        : []),
      ...(isOurs(commitment) && !kept ? [t('The seeds were drawn again after your contribution was known.')] : []),
    ];
    note({ ...first, sides, own: kept !== null, faults: [...new Set(faults)] });
    if (faults.length) report(session, seals.roll, { basis: 'seen', faults: faults.map((fault) => say(fault)) });
    if (!role || !kept || !seals[role].awaited || sent === kept.contribution) return;
    const { contribution, at } = kept;
    sent = contribution;
    // Two tabs of one browser send it under one id, which nobody else can work out.
    const id = timedId(at, sealOf(contribution).slice(0, 22));
    // Put off, so that it follows whatever was already waiting in the outbox.
    queueMicrotask(() => void session.send(contribute, { roll: seals.roll, contribution }, { id }));
  }

  function check(roll: EntryOf<'roll'>, { table }: TableState, swapped = false): void {
    const seen = observed?.roll === roll.roll ? observed : null;
    const staged = table.reveal.get('reveal');
    const dice = ({ active, resisting, verdict, combat }: Pick<typeof roll, Role | 'verdict' | 'combat'>) =>
      JSON.stringify([active.rolled, active.placement, resisting.rolled, resisting.placement, verdict, combat]);
    const faults = [
      ...faultsOfRoll(roll, seen?.sides),
      ...(swapped ? [t('This is not the roll that was sealed.')] : []),
      ...(staged?.roll === roll.roll && dice(staged) !== dice(roll)
        ? [t('The stage and the chronicle show different dice.')]
        : []),
    ];
    report(session, roll.roll, {
      basis: seen ? (seen.own ? 'sure' : 'seen') : 'late',
      faults: faults.map((fault) => say(fault)),
    });
  }

  const rolls = ({ story }: TableState) => story.entries.filter((entry) => entry.kind === 'roll');

  function look(state: TableState, was: TableState): void {
    if (state.link !== 'live') return;
    observed ??= localStore.read<Observed>(keyOf(session, 'witness'));
    const [live, seals] = [liveConflict(state.table), state.table.seals.get('seals')];
    // While this tab was cut off, another device may have given the seat's word.
    if (was.link !== 'live' || !ROLES.some((role) => live?.[role].seat === state.seat && live[role].ready))
      promised = null;
    if (state.story !== was.story || state.table.reveal !== was.table.reveal) {
      const sealed = was.link === 'live' && state.table !== was.table ? was.table.seals.get('seals')?.roll : undefined;
      for (const roll of rolls(state)) {
        const fresh = !useChecks.getState()[roll.roll];
        if (fresh || roll.roll === state.table.reveal.get('reveal')?.roll)
          check(roll, state, fresh && sealed !== undefined && sealed !== roll.roll);
      }
    }
    if (live && seals && (state.table !== was.table || was.link !== 'live')) watch(state, live, seals);
  }

  /** The news of a command comes before its answer, so what it binds is looked at again now. */
  function accepted({ type, args }: CommandMessage): void {
    const state = session.state;
    const [live, seals] = [liveConflict(state.table), state.table.seals.get('seals')];
    const role = ROLES.find((role) => live?.[role].seat === state.seat);
    if (args && typeof args === 'object' && 'commitment' in args && role && live?.[role].ready) {
      promised = String(args.commitment);
      if (seals) watch(state, live, seals);
    }
    const locked = type === lockIn.type ? parse(lockIn.schema, args).value : null;
    if (!locked || !role || observed?.roll !== locked.roll) return;
    note({
      ...observed,
      sides: { ...observed.sides, [role]: { ...observed.sides[role], placement: locked.placement } },
    });
    const shown = rolls(state).find(({ roll }) => roll === locked.roll);
    if (shown) check(shown, state);
  }

  useChecks.setState({}, true);
  session.on('answered', ({ message }, ok) => ok && accepted(message));
  session.signal.addEventListener('abort', session.store.subscribe(look));
}
