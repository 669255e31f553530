import { type Conflict, liveConflict, need, type Reveal, type RuleContext, THE_FATES } from '@wine-dark-sea/rules/core';
import { ownHand } from '@wine-dark-sea/rules/features';

export type Lesson = { title: string; text: string };

function gathering({ stakes, active, tied }: Conflict): Lesson {
  const title = 'Gather dice';
  if (tied)
    return { title, text: 'A tie settles nothing, so the dice are rolled afresh. Any that you bought stay with you.' };
  if (active.seat !== THE_FATES)
    return {
      title,
      text: 'Now you act, and the Fates resist. Only a side that resists can spend fate, so look to your epithets and your crew.',
    };
  if (stakes.harm)
    return {
      title,
      text: 'More dice make better hands. Below, press +1 by an epithet that fits, or spend Mortality for two dice a point. It does not come back, and at 0 he dies.',
    };
  return {
    title,
    text: 'Against being held, it is Wanderlust that buys dice. At 0 he settles for good, which is a kinder ending, but still an ending.',
  };
}

function placing(resisting: boolean): Lesson {
  const aim = resisting
    ? 'Win Action, and they fail outright. If you doubt that you can, guard Result to lose less, or Narration to make them pay.'
    : 'You must win Action to succeed at all. Result says how fully, and losing Narration costs you a twist.';
  return { title: 'Place in secret', text: `The Fates have hidden three dice too. ${aim}` };
}

function revealed({ verdict, resisting }: Reveal): Lesson {
  const read = {
    failed: 'The resisting side won Action, so the attempt fails and Result does not count.',
    unresolved: 'Action is tied, so nothing is settled yet.',
    partial: `The active side won Action and lost Result, so it half succeeds, and ${resisting.name} takes a vulnerability that can cost a die later.`,
    pinned: 'The active side won Action and tied Result, so the other is pinned, and one more step finishes it.',
    full: 'The active side won both Action and Result, so it gets all that it wanted.',
  }[verdict.outcome];
  return { title: 'Read the dice', text: `${read} Write a line for the chronicle, or just go on.` };
}

/** What the first island teaches at this step. */
export function lessonFor(ctx: RuleContext): Lesson | null {
  const { table } = ctx;
  const live = liveConflict(table);
  if (live?.stage === 'gathering') return gathering(live);
  if (live?.stage === 'placing') return ownHand(ctx) ? placing(live.resisting.seat === ctx.actor) : null;
  if (live?.stage === 'revealed') return revealed(need(table, 'reveal'));
  if (table.reckoning.size)
    return {
      title: 'Steer his fate',
      text: 'After each island the Fates take a point, and you have one of each kind to raise or lower a score. Keep him sailing, or steer for the ending that you want.',
    };
  if (
    live ||
    table.contest.size ||
    need(table, 'voyage').phase !== 'island' ||
    table.trials.get('trials')?.heard.length
  )
    return null;
  return {
    title: 'Welcome aboard',
    text: 'You play Odysseus and his crew, and the Fates play each island. Every one holds a danger to his life, and a temptation to end his wandering.',
  };
}
