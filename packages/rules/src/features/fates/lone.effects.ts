import { all, need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { msg, withSlots } from '../../lib';
import { type Conflict, otherRole, type Reveal, type Role, winnerOf } from '../../model';
import {
  basicsOf,
  encounterOf,
  isLoneTrial,
  languageOf,
  liveConflict,
  loneTrialsOf,
  THE_FATES,
  updateVisit,
} from '../../state';
import { attempt } from '../checks/attempt.effects';
import { narrate } from '../conflict/aftermath.commands';
import { harmOf } from '../conflict/harms';
import { abandon, conclude, tellerOf, winFully } from '../conflict/outcomes.effects';
import { pressOn } from '../conflict/ties.commands';
import { endByRoll, resultOfRoll } from '../oracle/encounter.effects';
import { trialsAhead } from '../scores/pressure.effects';
import { settleTrial, tellOutcome } from '../solo/outcomes.effects';
import { LAST_TIE } from '../solo/stakes.queries';
import { twist } from './twist.effects';

function crewRole({ active }: Conflict | Reveal): Role {
  return active.seat === THE_FATES ? 'resisting' : 'active';
}

/** The Result dice decide it. If they are level too, each side has half of what it wanted. */
function forceIssue(tx: Transaction, conflict: Conflict, reveal: Reveal): void {
  const winner = winnerOf('result', reveal.active.placement, reveal.resisting.placement);
  tx.notice(
    'conflict',
    winner === 'tie'
      ? msg(
          'third-tie-forces',
          'A third tie forces the issue. The Result dice are level too, so neither wins outright.',
        )
      : msg(
          'third-tie-forces-issue',
          'A third tie forces the issue. On the Result dice, {name} {name, select, many {win} other {wins}}.',
          { name: reveal[winner].name },
        ),
  );
  tx.put({ ...reveal, owes: null });
  updateVisit(tx, ({ settled }) => ({ settled: settled + 1 }));
  if (isLoneTrial(tx.table, conflict.id)) {
    endByRoll(tx, conflict, winner === 'tie' ? 'half' : winner === crewRole(conflict) ? 'won' : 'lost');
  }
  abandon(tx, conflict);
}

/** They change the scene, and the dice are gathered again. A tie outside a trial is left to the player, if it is theirs to tell. */
function tie(tx: Transaction, conflict: Conflict, reveal: Reveal): boolean {
  const teller = tellerOf(reveal);
  if ((conflict.ties ?? 0) >= LAST_TIE) forceIssue(tx, conflict, reveal);
  else if (teller !== THE_FATES && !isLoneTrial(tx.table, conflict.id)) return false;
  else {
    const args = { conflict: conflict.id, roll: reveal.roll, text: '', ready: false };
    return tx.as(teller, () => attempt(tx, pressOn, args)) || attempt(tx, narrate, { ...args, vulnerability: null });
  }
  return true;
}

/** Their stock words, for a conflict that the player began with a figure. */
function tell(tx: Transaction, conflict: Conflict, reveal: Reveal): boolean {
  const crew = crewRole(reveal);
  const [own, other] = [crew, otherRole(crew)].map((role) => tx.table.character.get(reveal[role].character));
  const way = own?.type === 'mariner' ? 'send' : crew === 'active' ? 'act' : 'resist';
  const fits = !conflict.combat && other?.type === 'figure' && own?.type !== 'figure';
  const words = basicsOf(tx.table).ways[conflict.stakes.harm ? 'harm' : 'detention'][way][
    resultOfRoll(tx.table, crew) ?? 'half'
  ];
  return attempt(tx, narrate, {
    roll: reveal.roll,
    text: fits ? withSlots(words ?? '', { mariner: own?.name }, languageOf(tx.table)) : '',
    vulnerability: reveal.verdict.outcome === 'partial' ? harmOf(tx.table, reveal) : null,
  });
}

function giveEdge(tx: Transaction, edge: 'crew' | 'fates'): void {
  if (!loneTrialsOf(tx.table) || (edge === 'crew' && trialsAhead(tx.table).length === 0)) return;
  tx.patch('trials', 'trials', { edge });
  tx.notice(
    'conflict',
    edge === 'crew'
      ? msg('crew-momentum-die', 'The crew have the momentum, and a die more in the next trial.')
      : msg('fates-momentum', 'The Fates have the momentum.'),
  );
}

/** Plays a trial out, once the player has told it or has no telling to do: its words, its twist, its hold and its price. */
export function finishLoneTrial(tx: Transaction): void {
  const { taken, ended } = encounterOf(tx.table) ?? {};
  if (!taken || !ended || !loneTrialsOf(tx.table) || tx.table.contest.size + tx.table.pause.size > 0) return;
  const latest = tx.table.reveal.get('reveal');
  const reveal = latest?.conflict === taken.stage ? latest : undefined;
  if (reveal?.owes === 'narration' && tellerOf(reveal) !== THE_FATES) return;
  tellOutcome(tx);
  // The twist takes from the score that was not at stake.
  const spared = tx.table.conflict.get(taken.stage ?? '')?.stakes.harm ? 'wanderlust' : 'mortality';
  if (reveal?.owes && !tx.as(THE_FATES, () => twist(tx, spared))) conclude(tx, reveal);
  const hold = tx.table.conflict.get(taken.stage ?? '');
  if (hold) winFully(tx, hold);
  tx.clear('momentum');
  if (!reveal) tx.patch('trials', 'trials', { edge: null });
  settleTrial(tx);
  const crew = reveal && crewRole(reveal);
  if (reveal?.verdict.momentum) giveEdge(tx, crew === 'active' ? 'crew' : 'fates');
  // A figure has no score for a twist to take.
  else if (reveal?.verdict.twist && crew === 'resisting') giveEdge(tx, 'crew');
}

/** What the Fates do only for a lone player: they tell their own outcomes, end long ties, and keep their momentum. */
export function tellAlone(tx: Transaction): boolean {
  for (const momentum of all(tx.table, 'momentum')) {
    if (need(tx.table, 'character', momentum.id).type !== 'figure') continue;
    tx.remove(momentum);
    giveEdge(tx, 'fates');
  }
  const [live, reveal] = [liveConflict(tx.table), tx.table.reveal.get('reveal')];
  if (live?.stage !== 'revealed' || reveal?.owes !== 'narration') return false;
  if (reveal.verdict.outcome === 'unresolved') return tie(tx, live, reveal);
  return tellerOf(reveal) === THE_FATES && !isLoneTrial(tx.table, live.id) && tell(tx, live, reveal);
}
