import type { Transaction } from '../../engine/transaction';
import { fieldsOf, listOf, type Message, msg } from '../../lib';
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

const successes = (count: number) =>
  msg('successes', '{count, plural, one {# success} other {# successes}}', { count });

const line = (message: Message): Working => ({ dice: [], ...message });

/** What a roll comes to if this one of its verb dice is kept. Advantages and disadvantages have cancelled. */
export function scoreOf({ verb, equipment, automatic }: Cast, kept: number) {
  const score = scoreRoll([...verb.faces.slice(kept, kept + 1), ...(equipment?.faces ?? [])], total(automatic));
  const net = score.advantages - score.disadvantages;
  const count = Math.abs(net);
  const points =
    net > 0
      ? msg('advantages-2', '{count, plural, one {# advantage} other {# advantages}}', { count })
      : msg('disadvantages-2', '{count, plural, one {# disadvantage} other {# disadvantages}}', { count });
  return { successes: score.successes, net, said: listOf([successes(score.successes), ...(net ? [points] : [])]) };
}

function workingsOf(cast: Cast, kept: number): Working[] {
  const shown = ({ sides, faces, why }: Cast['verb'], counts: number): Working => ({
    ...fieldsOf(why),
    ...(cast.drawnIn && faces.length > 0 && { drawnIn: cast.drawnIn }),
    dice: faces.map((face, place): ShownDie => {
      const fate = successesOn(face) ? 'good' : 'bad';
      return { sides, face, fate: place === counts ? fate : 'spare' };
    }),
  });
  return [
    shown(cast.verb, kept),
    ...(cast.equipment ? [shown(cast.equipment, 0)] : []),
    ...(cast.automatic.length
      ? [line(msg('successes-for', 'Successes for {sum}.', { sum: summed(cast.automatic) }))]
      : []),
    line(msg('all', 'In all, {said}.', { said: scoreOf(cast, kept).said })),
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
  if (marked >= boxes)
    decideWar(
      tx,
      side,
      msg('marks-last-box', '{name} marks the last box.', { name: nameOf(tx.table, attempt.character) }),
    );
  else if (left > 0) enter(tx, { at: 'surplus', attempt, left, boxed });
  else nextTurn(tx);
}

/** Sets what remains of an action against its difficulty. */
function takeEffect(tx: Transaction, attempt: Attempt, title: Message, workings: Working[] = []): void {
  const war = warOf(tx.table);
  const { side } = fighterOf(war, attempt.character);
  const task = war.tasks.find(({ id }) => id === attempt.task);
  const { difficulty, name } = attempt;
  const earlier = progressOn(war, attempt);
  const progress = earlier + attempt.successes;
  const sum = earlier
    ? msg('before-against-difficulty', '{successes} and {earlier} from before against difficulty {difficulty}', {
        successes: successes(attempt.successes),
        earlier,
        difficulty,
      })
    : msg('against-difficulty', '{successes} against difficulty {difficulty}', {
        successes: successes(attempt.successes),
        difficulty,
      });

  if (progress < difficulty) {
    if (task || difficulty > 1)
      keepTask(tx, { ...(task ?? { id: tx.env.newId(), side, name, bars: null }), difficulty, progress });
    tellDeed(tx, title, [
      ...workings,
      line(
        progress
          ? msg('not-yet-but', '{sum}: not yet, but the progress stays.', { sum })
          : msg('it-fails', '{sum}: it fails.', { sum }),
      ),
    ]);
    nextTurn(tx);
    return;
  }
  const left = progress - difficulty;
  changeWar(tx, { tasks: war.tasks.filter((other) => other !== task) });
  markBox(tx, side);
  tellDeed(tx, title, [
    ...workings,
    line(
      task?.bars
        ? left
          ? msg('obstacle-cleared-marks', '{sum}: the obstacle is cleared, and marks a box, with {left} to spare.', {
              sum,
              left,
            })
          : msg('obstacle-cleared-marks-box', '{sum}: the obstacle is cleared, and marks a box.', { sum })
        : left
          ? msg('done-marks-box', '{sum}: it is done, and marks a box, with {left} to spare.', { sum, left })
          : msg('it-is-done-and-marks', '{sum}: it is done, and marks a box.', { sum }),
    ),
  ]);
  goOn(tx, attempt, left, false);
}

export function standUnanswered(tx: Transaction, attempt: Attempt): void {
  takeEffect(
    tx,
    attempt,
    msg('nobody-answers', 'Nobody answers {name}', { name: nameOf(tx.table, attempt.character) }),
  );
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
    const remains = { ...attempt, successes: attempt.successes - cancelled };
    takeEffect(
      tx,
      remains,
      msg('answers', '{name} {name, select, many {answer} other {answers}}: {cast}', { name, cast: cast.name }),
      [
        ...workings,
        line(
          cancelled
            ? msg('cancels', 'That cancels {cancelled} of {name}’s {successes}.', {
                cancelled,
                name: nameOf(tx.table, attempt.character),
                successes: successes(attempt.successes),
              })
            : msg('cancels-none', 'That cancels none of {name}’s {successes}.', {
                name: nameOf(tx.table, attempt.character),
                successes: successes(attempt.successes),
              }),
        ),
      ],
    );
    return;
  }
  const rolled = { ...attempt, successes: score.successes };
  const title = msg('tries', '{name} {name, select, many {try} other {tries}} to {cast}', { name, cast: cast.name });
  const open = answerersOf(warOf(tx.table), rolled);
  if (open.length === 0) {
    takeEffect(tx, rolled, title, workings);
    return;
  }
  tellDeed(tx, title, workings);
  enter(tx, { at: 'answer', attempt: rolled, open, ...UNSAID });
}
