import type { Conflict, Outcome, RuleContext } from '@wine-dark-sea/rules/core';
import { isAlone, isGm, isLoneTrial, liveConflict, need, visitOf } from '@wine-dark-sea/rules/core';
import { isInvolved } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';

function gathering(ctx: RuleContext, live: Conflict): string {
  const { stakes, resisting } = live;
  if (isLoneTrial(ctx.table, live.id))
    return t(
      'Each side keeps its best three dice. Each epithet adds one, once on an island. A helper adds one, and loses a point if you lose.',
    );
  if (!isInvolved(ctx, live))
    return t('You are in this too. Your mariner’s help adds a die, and so does an epithet that you tap.');
  if (resisting.seat !== ctx.actor || need(ctx.table, 'character', resisting.character).type === 'figure')
    return isGm(ctx) && !isAlone(ctx.table)
      ? t('Each side keeps its best three dice. An epithet that fits adds one, and you can deny any that does not.')
      : t('Each side keeps its best three dice. An epithet that fits adds one.');
  if (stakes.harm) return t('You can spend Mortality for two dice a point. It does not come back, and 0 is death.');
  if (stakes.detention) return t('You can spend Wanderlust for two dice a point. At 0, the wandering is over.');
  return t('Each side keeps its best three dice. An epithet that fits adds one.');
}

const OUTCOMES: Record<Outcome, string> = {
  failed: t('Whoever resists and wins Action stops it outright. Result does not count.'),
  unresolved: t('Action is tied, so nothing is settled yet.'),
  partial: t('Winning Action but losing Result is half a success, and leaves a weakness that can cost a die later.'),
  pinned: t('Winning Action with Result tied is a hold. One more step finishes it, with no roll.'),
  full: t('Winning both Action and Result gets everything that was wanted.'),
};

function inFreePlay(ctx: RuleContext): string | null {
  const { settled, lit } = visitOf(ctx.table);
  if (settled > 0) return null;
  if (isAlone(ctx.table))
    return ctx.table.encounter.size
      ? null
      : t('You play Odysseus and his crew. The Fates play the island, and its trials.');
  if (isGm(ctx))
    return t(
      'You are the GM, and play the island. The big button always has a next step, and you can type anything instead.',
    );
  return lit.includes(ctx.actor)
    ? t('When you try something that another would stop, type it and press “Make it a conflict”.')
    : t('Say what your character does, aloud or in the box. There are no wrong answers.');
}

/** What a first island teaches this player at this step. */
export function lessonFor(ctx: RuleContext): string | null {
  const { table } = ctx;
  const live = liveConflict(table);
  if (table.pause.size + table.contest.size + table.debt.size > 0) return null;
  if (live?.stage === 'gathering') return gathering(ctx, live);
  if (live?.stage === 'placing')
    return t('The higher die wins each slot. Action says who wins, so guess where they will put their best.');
  if (live?.stage === 'revealed') return live.combat ? null : OUTCOMES[need(table, 'reveal').verdict.outcome];
  if (table.reckoning.size)
    return isAlone(table)
      ? t(
          'The Fates have taken a point. Each answer moves a score by one. When either reaches 0, his story ends that way.',
        )
      : t('Each answer moves a score by one. When either reaches 0, his story ends that way.');
  return !live && need(table, 'voyage').phase === 'island' ? inFreePlay(ctx) : null;
}
