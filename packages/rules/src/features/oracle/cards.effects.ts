import { need, type RuleContext } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { msg, parse } from '../../lib';
import { type Card, figureSheet, type PlanRecord, type Result, type TrialKind, type WayKind } from '../../model';
import {
  encounterOf,
  figuresOf,
  gmOf,
  islandOf,
  liveMotivations,
  logPassage,
  loneTrialsOf,
  setStanding,
  stockMotivation,
  updateVisit,
  visitOf,
  whereabouts,
} from '../../state';
import { addThread, quoteThread } from '../threads/threads.effects';
import { CALLED, MAX_THREADS } from '../threads/threads.queries';
import { enter } from '../voyage/landfall.effects';
import { isSecretDue } from './beats.queries';
import {
  type Cast,
  entering,
  figureFor,
  marinerFor,
  naming,
  type Posed,
  setUpOf,
  wayOf,
  waysOf,
} from './trials.queries';

/** The plan of the island where the ship is, whoever holds it. */
export function planOfIsland({ table }: RuleContext): PlanRecord | undefined {
  return table.omen.get(islandOf(table)?.id ?? '');
}

/** The sheets of those among these who have yet to come on. */
export function arrivalsOf({ table }: RuleContext, cast: readonly Cast[]) {
  return [...new Map(cast.map((one) => [one.figure, one])).values()].flatMap((one) => {
    const { name, status, epithets } = one.sheet;
    const sheet = parse(figureSheet, { name, status, epithets }).value;
    return sheet && !figureFor(table, one) ? { ...sheet, id: one.figure } : [];
  });
}

export function bringOnCast(tx: Transaction, cast: readonly Cast[]): void {
  const arrivals = arrivalsOf(tx, cast);
  // A figure is the GM's to play, even one that the Fates bring on.
  if (arrivals.length) tx.as(gmOf(tx.table), () => enter(tx, ...arrivals));
}

export function markTrial(tx: Transaction, as: 'read' | 'posed', kind: TrialKind): void {
  updateVisit(tx, (visit) => ({ [as]: [...new Set([...visit[as], kind])] }));
}

export function markCard(tx: Transaction, card: Card): void {
  updateVisit(tx, ({ told = [] }) => ({ told: [...new Set([...told, card])] }));
}

/** Someone who is met again is the same figure as before. */
function beginReturn(tx: Transaction, about: string, { sheet }: Posed): void {
  const { returned = [] } = need(tx.table, 'voyage');
  tx.patch('voyage', 'voyage', { returned: [...new Set([...returned, about])] });
  const thread = tx.table.thread.get(about);
  if (thread)
    quoteThread(tx, about, msg('followed-ship', 'It has followed the ship from {where}', { where: thread.where }));
  const known = figuresOf(tx.table).find(({ name, present, lost }) => name === sheet.name && !present && !lost);
  if (known) tx.put({ ...known, present: true, seat: gmOf(tx.table) });
}

/** Brings on a trial's figures and reads out its set-up, unless those are done. It becomes the trial in hand. */
export function readOut(tx: Transaction, planned: PlanRecord, posed: Posed): void {
  const { kind } = posed;
  const isNew = !visitOf(tx.table).read.includes(kind);
  const mariner = marinerFor(tx);
  // A later set-up may rest on the secret, and the Fates have no GM to judge that.
  if (loneTrialsOf(tx.table) && isSecretDue(tx.table, planned)) {
    logPassage(tx, 'free', planned.plan.secret ?? '');
    markCard(tx, 'secret');
  }
  if (isNew && kind === 'return' && planned.returning) beginReturn(tx, planned.returning.about, posed);
  bringOnCast(tx, [posed, ...entering(tx.table, planned, kind)]);
  if (isNew) logPassage(tx, 'free', naming(tx.table, setUpOf(tx.table, posed), mariner));
  markTrial(tx, 'read', kind);
  tx.put({
    kind: 'encounter',
    id: 'encounter',
    trial: kind,
    figure: figureFor(tx.table, posed)?.id ?? posed.figure,
    mariner: (kind === 'moment' && mariner?.id) || null,
    ways: waysOf(posed).map((way) =>
      naming(tx.table, wayOf(tx.table, posed, way).label, kind === 'moment' ? mariner : undefined),
    ),
    ties: planned.plan.ties ?? [],
    taken: null,
    ended: null,
    said: 0,
  });
}

export function endTrial(tx: Transaction, result: Result, dice: string[] = []): void {
  const { trial } = need(tx.table, 'encounter');
  tx.patch('encounter', 'encounter', { ended: { result, dice } });
  markTrial(tx, 'posed', trial);
  updateVisit(tx, ({ results = [] }) => ({
    results: [...results.filter((one) => one.trial !== trial), { trial, result }],
  }));
}

/** With a `stage`, it is being played there. A contest has none until it has begun, and giving way needs none. */
export function takeWay(tx: Transaction, way: WayKind, who: string, stage: string | null): void {
  tx.patch('encounter', 'encounter', { taken: { way, who, stage } });
  if (way !== 'yield') return;
  const label = need(tx.table, 'encounter').ways.at(-1);
  tx.notice(
    'conflict',
    msg('gives-way', '{name} {name, select, many {give} other {gives}} way: “{label}”.', {
      name: need(tx.table, 'character', who).name,
      label,
    }),
  );
  endTrial(tx, 'lost');
  updateVisit(tx, ({ settled }) => ({ settled: settled + 1 }));
}

/** A second step fulfils it. Says whether this was that step. */
export function advanceMotivation(tx: Transaction, id: string, words: string): boolean {
  const motivation = liveMotivations(tx.table).find((one) => one.id === id);
  if (!motivation) return false;
  const fulfils = motivation.standing === 'advanced';
  logPassage(
    tx,
    'free',
    [words, fulfils && stockMotivation(tx.table, motivation)?.fulfilled].filter(Boolean).join(' '),
  );
  setStanding(tx, id, fulfils ? 'fulfilled' : 'advanced');
  return fulfils;
}

const ENDS = {
  oath: msg('end-oath', 'That is the end of the oath.'),
  curse: msg('end-curse', 'That is the end of the curse.'),
  debt: msg('end-debt', 'That is the end of the debt.'),
  enemy: msg('end-enemy', 'That is the end of the enemy.'),
};

/** Puts the trial in hand away. Whatever came back in it has now had its day. */
export function closeEncounter(tx: Transaction, planned: PlanRecord): void {
  const thread = tx.table.thread.get(planned.returning?.about ?? '');
  if (encounterOf(tx.table)?.trial === 'return' && thread?.closed === null) {
    tx.put({ ...thread, closed: whereabouts(tx.table) });
    tx.notice('thread', ENDS[thread.type]);
  }
  tx.clear('encounter');
}

export function tellFollower(tx: Transaction, { id, plan }: PlanRecord): void {
  markCard(tx, 'follower');
  if (!plan.follows?.words || tx.table.thread.size >= MAX_THREADS) return;
  const { type, words } = plan.follows;
  quoteThread(
    tx,
    addThread(tx, { type, words, from: id }),
    msg('ship-followed', 'The ship is followed by {called}', { called: CALLED[type] }),
  );
}
