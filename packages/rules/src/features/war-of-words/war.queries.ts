import { need, type RuleContext, type Table } from '../../engine';
import { id, labelled, type Message, msg, type Refusal, refuse } from '../../lib';
import type { Gauge } from '../../model';
import type { Fighter, Phase, PhaseAt, Side, Task, War } from '../../model/records/war-of-words';
import { checkActsFor, gmOf, isAbsent, isGm, seatInContest } from '../../state';
import { inContest } from '../contest/contest.effects';

export function warOf(table: Table): War {
  return need(table, 'war');
}

export function nameOf(table: Table, character: string): string {
  return need(table, 'character', character).name;
}

export function isFighting(war: War, character: string | null): boolean {
  return war.fighters.some(({ id }) => id === character);
}

export function fighterOf(war: War, character: string): Fighter {
  const fighter = war.fighters.find(({ id }) => id === character);
  if (!fighter) throw new Error(`“${character}” is not in the war of words.`);
  return fighter;
}

export function onSide(war: War, side: Side): Fighter[] {
  return war.fighters.filter((fighter) => fighter.side === side);
}

export function alliesOf(war: War, character: string): Fighter[] {
  return onSide(war, fighterOf(war, character).side).filter(({ id }) => id !== character);
}

export function opponentsOf(war: War, character: string): Fighter[] {
  return onSide(war, fighterOf(war, character).side === 0 ? 1 : 0);
}

export function tasksOf(war: War, character: string): Task[] {
  const { side } = fighterOf(war, character);
  return war.tasks.filter((task) => task.side === side);
}

export function gaugesOf({ sides }: War): Gauge[] {
  return sides.map(({ name, aim, boxes, marked }) => ({
    look: 'boxes',
    label: aim ? labelled(name, aim) : name,
    value: marked,
    most: boxes,
    said: msg('marked-of-boxes', '{marked} of {boxes}', { marked, boxes }),
  }));
}

/** Has had two turns running, and must let someone else act if anyone can. */
export function mustYield({ lately }: War, character: string): boolean {
  return lately.length === 2 && lately.every((id) => id === character);
}

/** Those among whom the next turn is drawn. */
export function contenders(war: War): Fighter[] {
  const able = war.fighters.filter(({ actions }) => actions > 0);
  const fresh = able.filter(({ id }) => !mustYield(war, id));
  const field = fresh.length ? fresh : able;
  const most = Math.max(...field.map(({ actions }) => actions));
  return field.filter(({ actions }) => actions === most);
}

/** Whose turn it is, through any answer to it. */
export function turnOf({ phase }: War): string | null {
  if (phase.at === 'action') return phase.character;
  return 'attempt' in phase ? phase.attempt.character : null;
}

export type Speaking = PhaseAt<'action' | 'answer'>;

export function isSpeaking(phase: Phase): phase is Speaking {
  return phase.at === 'action' || phase.at === 'answer';
}

/** Those who may declare a sentence in this phase. */
export function speakersOf(phase: Speaking): string[] {
  return phase.at === 'action' ? [phase.character] : phase.open;
}

/** The GM has no need to be asked about their own sentences, and an answer has no difficulty to be set. */
export function rollsAtOnce(ctx: RuleContext, war: War): boolean {
  return isGm(ctx) || (war.phase.at === 'answer' && !war.weighed);
}

export function awaitsGm(ctx: Pick<RuleContext, 'table' | 'presence'>, war: War, { said, allowed }: Speaking): boolean {
  const gm = gmOf(ctx.table);
  return war.weighed && !!said && !allowed && seatInContest(ctx.table, said.character) !== gm && !isAbsent(ctx, gm);
}

export function actsFor(ctx: RuleContext, war: War, character: string): Refusal | null {
  if (!isFighting(war, character))
    return refuse(msg('character-not-war', 'That character is not in this war of words.'));
  return checkActsFor(ctx, seatInContest(ctx.table, character));
}

/** What a command quotes: the phase that it answers, or the roll as its sender saw it. */
export const STEP = { contest: id, step: id };
export const TERMS = { contest: id, terms: id };

type Quote = { contest: string; step?: string; terms?: string };

export function inWar(ctx: RuleContext, quote: Quote, check: (war: War) => Refusal | null): Refusal | null {
  const over = inContest(ctx, 'words', quote.contest);
  if (over) return over;
  const war = warOf(ctx.table);
  if (quote.step !== undefined && quote.step !== war.step)
    return refuse(msg('play-moved-since', 'Play has moved on since then.'));
  if (quote.terms !== undefined && quote.terms !== war.terms)
    return refuse(msg('roll-just-changed', 'The roll has just changed. Look again.'));
  return check(war);
}

export function verdictOf(war: War, winner: Side | null): Message {
  return winner === null
    ? msg('war-words-ends', 'The war of words ends with no winner')
    : msg('wins-war-words', '{sides} wins the war of words', { sides: war.sides[winner].name });
}
