import type { Transaction } from '../../engine/transaction';
import { counted, does } from '../../lib';
import type { ShownDie, Working } from '../../model';
import { scoreRoll, successesOn } from '../../model/dice/war-of-words';
import {
  type Attempt,
  type Cast,
  MAX_POINTS,
  MAX_TASKS,
  type Side,
  type Task,
  type War,
} from '../../model/records/war-of-words';
import { tellDeed } from '../contest/contest.effects';
import { summed, total } from './action.queries';
import { changeFighters, changeWar, decideWar, enter, nextTurn, UNSAID } from './rounds.effects';
import { fighterOf, isFighting, nameOf, opponentsOf, warOf } from './war.queries';

const successes = (count: number) => counted(count, 'success', 'successes');

const line = (text: string): Working => ({ dice: [], text });

/** What a roll comes to if this one of its verb dice is kept. Advantages and disadvantages have cancelled. */
export function scoreOf({ verb, equipment, automatic }: Cast, kept: number) {
  const score = scoreRoll([...verb.faces.slice(kept, kept + 1), ...(equipment?.faces ?? [])], total(automatic));
  const net = score.advantages - score.disadvantages;
  const points = net ? ` and ${counted(Math.abs(net), net > 0 ? 'advantage' : 'disadvantage')}` : '';
  return { successes: score.successes, net, said: successes(score.successes) + points };
}

function workingsOf(cast: Cast, kept: number): Working[] {
  const shown = ({ sides, faces, why }: Cast['verb'], counts: number): Working => ({
    text: why,
    ...(cast.drawnIn && faces.length > 0 && { drawnIn: cast.drawnIn }),
    dice: faces.map((face, place): ShownDie => {
      const fate = successesOn(face) ? 'good' : 'bad';
      return { sides, face, fate: place === counts ? fate : 'spare' };
    }),
  });
  return [
    shown(cast.verb, kept),
    ...(cast.equipment ? [shown(cast.equipment, 0)] : []),
    ...(cast.automatic.length ? [line(`Successes for ${summed(cast.automatic)}.`)] : []),
    line(`In all, ${scoreOf(cast, kept).said}.`),
  ];
}

function progressOn(war: War, { task }: Pick<Attempt, 'task'>): number {
  return war.tasks.find(({ id }) => id === task)?.progress ?? 0;
}

/** Past the cap, the task that has lain untouched the longest is forgotten. */
export function keepTask(tx: Transaction, task: Task): void {
  const others = warOf(tx.table).tasks.filter(({ id }) => id !== task.id);
  changeWar(tx, { tasks: [...others, task].slice(-MAX_TASKS) });
}

export function markBox(tx: Transaction, side: Side): void {
  const [first, second] = warOf(tx.table).sides;
  const marked = (camp: typeof first, at: Side) => ({ ...camp, marked: camp.marked + Number(at === side) });
  changeWar(tx, { sides: [marked(first, 0), marked(second, 1)] });
}

/** Goes on from an accomplished action: to the end, to what is left of its surplus, or to the next turn. */
export function goOn(tx: Transaction, attempt: Attempt, left: number, boxed: boolean): void {
  const war = warOf(tx.table);
  const { side } = fighterOf(war, attempt.character);
  const { marked, boxes } = war.sides[side];
  if (marked >= boxes) decideWar(tx, side, `${nameOf(tx.table, attempt.character)} marks the last box.`);
  else if (left > 0) enter(tx, { at: 'surplus', attempt, left, boxed });
  else nextTurn(tx);
}

/** Sets what remains of an action against its difficulty. */
function takeEffect(tx: Transaction, attempt: Attempt, title: string, workings: Working[] = []): void {
  const war = warOf(tx.table);
  const { side } = fighterOf(war, attempt.character);
  const task = war.tasks.find(({ id }) => id === attempt.task);
  const { difficulty, name } = attempt;
  const earlier = progressOn(war, attempt);
  const progress = earlier + attempt.successes;
  const sum = `${successes(attempt.successes)}${earlier ? ` and ${earlier} from before` : ''} against difficulty ${difficulty}`;

  if (progress < difficulty) {
    if (task || difficulty > 1)
      keepTask(tx, { ...(task ?? { id: tx.env.newId(), side, name, bars: null }), difficulty, progress });
    tellDeed(tx, title, [...workings, line(`${sum}: ${progress ? 'not yet, but the progress stays' : 'it fails'}.`)]);
    nextTurn(tx);
    return;
  }
  const left = progress - difficulty;
  changeWar(tx, { tasks: war.tasks.filter((other) => other !== task) });
  markBox(tx, side);
  const done = task?.bars ? 'the obstacle is cleared' : 'it is done';
  tellDeed(tx, title, [...workings, line(`${sum}: ${done}, and marks a box${left ? `, with ${left} to spare` : ''}.`)]);
  goOn(tx, attempt, left, false);
}

export function standUnanswered(tx: Transaction, attempt: Attempt): void {
  takeEffect(tx, attempt, `Nobody answers ${nameOf(tx.table, attempt.character)}`);
}

/** Its target may answer an action. If that is no opponent, then so may any opponent, should it be about to mark a box. */
function answerersOf(war: War, attempt: Attempt): string[] {
  if (attempt.successes === 0) return [];
  const opponents = opponentsOf(war, attempt.character);
  const target = attempt.target && isFighting(war, attempt.target) ? [fighterOf(war, attempt.target)] : [];
  const marks = progressOn(war, attempt) + attempt.successes >= attempt.difficulty;
  const others = marks && !opponents.some(({ id }) => id === attempt.target) ? opponents : [];
  return [...target, ...others].filter(({ actions }) => actions > 0).map(({ id }) => id);
}

/** Counts a roll, which is either the attempt's own or an answer to it. */
export function countRoll(tx: Transaction, attempt: Attempt, cast: Cast, kept: number): void {
  const score = scoreOf(cast, kept);
  const name = nameOf(tx.table, cast.character);
  const workings = workingsOf(cast, kept);
  changeFighters(tx, [cast.character], ({ advantages, disadvantages }) => ({
    advantages: Math.min(MAX_POINTS, advantages + Math.max(0, score.net)),
    disadvantages: Math.min(MAX_POINTS, disadvantages + Math.max(0, -score.net)),
  }));

  if (cast.character !== attempt.character) {
    const cancelled = Math.min(score.successes, attempt.successes);
    const whose = `${nameOf(tx.table, attempt.character)}’s ${successes(attempt.successes)}`;
    const remains = { ...attempt, successes: attempt.successes - cancelled };
    takeEffect(tx, remains, `${does(name, 'answers')}: ${cast.name}`, [
      ...workings,
      line(`That cancels ${cancelled || 'none'} of ${whose}.`),
    ]);
    return;
  }
  const rolled = { ...attempt, successes: score.successes };
  const title = `${does(name, 'tries')} to ${cast.name}`;
  const open = answerersOf(warOf(tx.table), rolled);
  if (open.length === 0) {
    takeEffect(tx, rolled, title, workings);
    return;
  }
  tellDeed(tx, title, workings);
  enter(tx, { at: 'answer', attempt: rolled, open, ...UNSAID });
}
