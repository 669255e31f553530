import {
  CARDS,
  contestOf,
  encounterOf,
  ITHACA,
  isAlone,
  ODDS,
  odysseusOf,
  PROMPTS,
  type RuleContext,
  STANDINGS,
  THREAD_TYPES,
  TRIALS,
  WAYS,
} from '@wine-dark-sea/rules/core';
import { planHere, signsOf, threadsOf, trialsAhead } from '@wine-dark-sea/rules/features';
import { rolledPlan } from '../library';
import { type Choice, type Move, move } from './chooser';

/** The oracle, the threads and the book. */
export function oracleMoves({ table, actor }: RuleContext, { pick, one, idOf, flip, text, player }: Choice): Move[] {
  const plan = rolledPlan(table, pick);
  const thread = idOf(threadsOf(table));
  const source = one(signsOf(table, actor) ?? [])?.source ?? 'nothing';
  const [trial, way] = [
    (pick(4) > 0 && (encounterOf(table) ?? trialsAhead(table)[0])?.trial) || one(TRIALS),
    one(WAYS),
  ];
  const motivation = idOf(odysseusOf(table).motivations);
  const wording = { type: one(THREAD_TYPES), words: text() };
  return [
    move('oracle.keep', flip() ? plan : { ...plan, name: '' }),
    move('oracle.discard'),
    move('oracle.draw'),
    move('oracle.accept', flip() ? plan : { ...plan, spot: ITHACA, offstage: true }),
    move('oracle.bring-on', { inhabitant: pick(3) }),
    move('oracle.pose', { trial, way, declares: flip() }),
    move('oracle.deal', { met: [source] }),
    move('oracle.land', { source }),
    move('oracle.take', { source }),
    move('oracle.revise', { ...(planHere(table, actor)?.plan ?? plan), secret: text() }),
    move('oracle.tell', { card: flip() ? 'outcome' : one(CARDS) }),
    move('oracle.pass-over', { card: one([...TRIALS, ...CARDS]) }),
    move('oracle.ask', { to: one([...ODDS, ...PROMPTS]), aloud: flip(), question: text() }),
    move('alone.sail-on', { source }),
    move('alone.meet', { trial, way, ...(way === 'yield' && flip() && { forsakes: motivation }) }),
    move('contest.leave-to-fates', {
      contest: contestOf(table)?.contest ?? 'nothing',
      character: player(),
      leaves: flip(),
    }),
    ...(isAlone(table) ? [move('words.end', { contest: contestOf(table)?.contest ?? 'nothing', winner: 1 })] : []),
    move('sheet.mark-motivation', { motivation, standing: one(STANDINGS) }),
    move('thread.open', wording),
    move('thread.reword', { thread, ...wording }),
    move('thread.close', { thread }),
    move('thread.reopen', { thread }),
    move('thread.remove', { thread }),
    move('book.set-front', { title: 'The Long Way Round' }),
    move('book.name-editor', { seat: actor }),
    move('book.revise', { block: `thread-${thread}`, text: flip() ? 'It is sworn.' : '', about: [thread] }),
    move('book.restore', { block: idOf([...table.revision.values()]) }),
  ];
}
