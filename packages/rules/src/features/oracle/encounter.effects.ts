import { need, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { clipped } from '../../lib';
import {
  type Conflict,
  type ContestKind,
  type Encounter,
  otherRole,
  type Result,
  ROLES,
  type Role,
  type Status,
} from '../../model';
import { contestOf, encounterOf, gmOf, inPlay, loneTrialsOf, ODYSSEUS, stockWords, THE_FATES } from '../../state';
import { attempt } from '../checks/attempt.effects';
import { standing } from '../conflict/sides.queries';
import { beginFeat } from '../feats/begin.commands';
import { USUAL_TERMS } from '../feats/catalogue';
import { beginWar } from '../war-of-words/begin.commands';
import { closeEncounter, endTrial, planOfIsland } from './cards.effects';
import { namedMariner, naming, type Posed, trialOf, wayOf } from './trials.queries';

const BOXES_OF_CREW = 6;
/** The greater a figure, the fewer boxes they need. */
const BOXES: Record<Status, number> = { mortal: 7, hero: 6, divine: 5 };
const RATING_OF_LIFT = 9;

function beginContest(tx: Transaction, posed: Posed, contest: ContestKind, figure: string): boolean {
  const goal = clipped(naming(tx.table, wayOf(tx.table, posed, 'act').label, namedMariner(tx.table)), 200);
  if (contest === 'words') {
    const aim = clipped(naming(tx.table, posed.trial.goal, namedMariner(tx.table)), 120);
    const boxes = BOXES[need(tx.table, 'character', figure).status];
    return attempt(tx, beginWar, {
      goal,
      weighed: false,
      sides: [
        { characters: [ODYSSEUS], aim: '', boxes: BOXES_OF_CREW },
        { characters: [figure], aim, boxes },
      ],
    });
  }
  const hasRival = contest !== 'climb' && contest !== 'dive' && contest !== 'lift';
  const entrants = (hasRival ? [ODYSSEUS, figure] : [ODYSSEUS]).map((character) => ({
    character,
    foe: contest === 'stalk' && character === figure,
    advantages: Number(character === ODYSSEUS && loneTrialsOf(tx.table)?.edge === 'crew'),
    disadvantages: 0,
    mount: 12,
  }));
  const unit = stockWords(tx.table, contest === 'race' ? 'strides' : 'lengths');
  const terms = { ...USUAL_TERMS, feat: contest, manner: 'race', unit, rating: RATING_OF_LIFT } as const;
  return attempt(tx, beginFeat, { goal, terms, entrants, method: 'status' });
}

/** A roll's outcome, as the crew's side would see it. A tie has none. */
export function resultOfRoll(table: Table, crew: Role): Result | null {
  const { outcome } = need(table, 'reveal').verdict;
  if (outcome === 'unresolved') return null;
  if (outcome === 'partial') return 'half';
  return (outcome === 'failed') === (crew === 'resisting') ? 'won' : 'lost';
}

/** For a lone player an epithet gives its die once on an island, a vulnerability takes its die once, and momentum lasts for one trial. */
function spendDice(tx: Transaction, conflict: Conflict): void {
  const called = ROLES.flatMap((role) => standing(conflict[role]));
  const own = called.flatMap(({ type, source, by }) => (by !== THE_FATES && type !== 'helper' ? source : []));
  const { used = [] } = need(tx.table, 'trials');
  tx.patch('trials', 'trials', { used: [...new Set([...used, ...own])], edge: null });
  for (const role of ROLES) {
    const character = need(tx.table, 'character', conflict[role].character);
    const vulnerabilities = character.vulnerabilities.filter(({ id }) => !called.some(({ source }) => source === id));
    if (vulnerabilities.length < character.vulnerabilities.length) tx.put({ ...character, vulnerabilities });
  }
}

export function endByRoll(tx: Transaction, conflict: Conflict, result: Result): void {
  const dice = standing(conflict[crewRoleIn(tx.table, conflict)]).map(({ source }) => source);
  endTrial(tx, result, dice);
  if (loneTrialsOf(tx.table)) spendDice(tx, conflict);
}

function crewRoleIn(table: Table, { active }: Conflict): Role {
  return active.character === encounterOf(table)?.taken?.who ? 'active' : 'resisting';
}

function resultOfContest({ war, feat }: Table): Result | null {
  const [phase, { verdict, entrants } = { verdict: null, entrants: [] }] = [war.get('war')?.phase, feat.get('feat')];
  if (phase?.at === 'decided') return phase.winner === null ? 'half' : phase.winner === 0 ? 'won' : 'lost';
  if (verdict === null || feat.get('feat')?.door) return null;
  return entrants.some(({ character, result }) => character === ODYSSEUS && result?.won) ? 'won' : 'lost';
}

/** A group may find a way in of its own. A roll between the crew and the trial's figure then settles the trial. */
function adoptRoll(tx: Transaction, { figure }: Encounter): void {
  const reveal = tx.table.reveal.get('reveal');
  if (!reveal || !tx.entries.some(({ kind }) => kind === 'roll') || loneTrialsOf(tx.table)) return;
  const isCrew = (role: Role) => tx.table.character.get(reveal[role].character)?.type !== 'figure';
  const crew = ROLES.find((role) => isCrew(role) && reveal[otherRole(role)].character === figure);
  const [result, planned] = [crew && resultOfRoll(tx.table, crew), planOfIsland(tx)];
  if (!result || !planned) return;
  endTrial(tx, result);
  closeEncounter(tx, planned);
}

function followContest(tx: Transaction, encounter: Encounter, stage: string): void {
  // A war that the GM has just called is still on the table, though its contest has gone.
  const current = contestOf(tx.table)?.contest;
  const result = (current ?? stage) === stage && resultOfContest(tx.table);
  if (result) endTrial(tx, result);
  else if (current !== stage) tx.put({ ...encounter, taken: null });
}

function followWay(tx: Transaction, encounter: Encounter, posed: Posed | undefined): void {
  const { table } = tx;
  const { taken, ended, figure } = encounter;
  if (!taken || ended) return;
  const conflict = table.conflict.get(taken.stage ?? '');
  if (conflict) {
    const result = conflict.stage === 'revealed' && resultOfRoll(table, crewRoleIn(table, conflict));
    if (result) endByRoll(tx, conflict, result);
  } else if (taken.stage) followContest(tx, encounter, taken.stage);
  else {
    const contest = posed && wayOf(tx.table, posed, taken.way).contest;
    const began = contest && tx.as(gmOf(table), () => beginContest(tx, posed, contest, figure));
    tx.put({ ...encounter, taken: began ? { ...taken, stage: need(tx.table, 'contest').contest } : null });
  }
}

/** Keeps the trial in hand abreast of its conflict or its contest. One that is called off can be taken another way. */
export function followEncounter(tx: Transaction): void {
  const encounter = encounterOf(tx.table);
  if (!encounter) return;
  const planned = planOfIsland(tx);
  const posed = planned && trialOf(planned, encounter.trial);
  const hasLeft = !encounter.taken && inPlay(tx.table.character.get(encounter.figure)) !== null;
  if (need(tx.table, 'voyage').phase !== 'island' || hasLeft || (planned && !posed)) tx.clear('encounter');
  else if (encounter.taken) followWay(tx, encounter, posed);
  else adoptRoll(tx, encounter);
}
