import type { Fate } from '@wine-dark-sea/rules/core';
import { FATE_NAMES, nameOfSeat } from '@wine-dark-sea/rules/core';
import type { Tally } from '@wine-dark-sea/rules/features';
import { checkRule, pledgePoint, withdrawPledge } from '@wine-dark-sea/rules/features';
import { listed, say, t } from '../../platform/language';
import { pendingOf, session, useRuleContext, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import { DantesPrice } from '../../widgets/options/DantesPrice';
import css from '../../widgets/scores/scores.module.css';

const QUESTIONS: Record<Fate, string> = {
  mortality: t('Nearer to death, or further?'),
  wanderlust: t('Nearer to home, or further?'),
};

const ANSWERS = [
  [-1, t('Nearer')],
  [1, t('Further')],
] as const;

/** One of the reckoning's two questions. An answer pledges a point to Odysseus, and a second press takes it back. */
export function FateQuestion({ tally, fate }: { tally: Tally; fate: Fate }) {
  const ctx = useRuleContext();
  const { table, actor } = ctx;
  const busy = useTableStore(({ outbox }) => pendingOf(outbox, pledgePoint).some(({ args }) => args.fate === fate));
  const { character, [fate]: change } = tally;
  const from = character.scores[fate];
  const own = change.pledges.filter(({ seat }) => seat === actor);

  function answer(direction: 1 | -1): void {
    if (busy) return;
    for (const { id } of own) void session().send(withdrawPledge, { pledge: id });
    if (!own.some((pledge) => pledge.direction === direction))
      void session().send(pledgePoint, { character: character.id, fate, direction });
  }

  return (
    <fieldset className={css.question}>
      <legend>
        {QUESTIONS[fate]}{' '}
        <span className={`${fate} small`}>
          {t('{score}\u00a0{from}', {
            score: FATE_NAMES[fate],
            from: change.to === from ? from : `${from}\u00a0→\u00a0${change.to}`,
          })}
        </span>
      </legend>
      {ANSWERS.map(([direction, name]) => {
        const those = change.pledges
          .filter((pledge) => pledge.direction === direction)
          .map(({ seat }) => nameOfSeat(table, seat));
        const refusal = own.length
          ? checkRule(ctx, withdrawPledge, { pledge: own[0]?.id ?? '' })
          : checkRule(ctx, pledgePoint, { character: character.id, fate, direction });
        return (
          <Button
            key={name}
            single
            aria-pressed={own.some((pledge) => pledge.direction === direction)}
            blocked={say(refusal)}
            onClick={() => answer(direction)}
          >
            {name} {those.length > 0 && <small>{listed([...new Set(those)])}</small>}
          </Button>
        );
      })}
      {fate === 'mortality' && change.to > 0 && <DantesPrice character={character.id} mortality={from - change.to} />}
    </fieldset>
  );
}
