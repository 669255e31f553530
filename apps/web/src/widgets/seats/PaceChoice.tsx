import { DAY_SECONDS } from '@wine-dark-sea/rules/core';
import { checkRule, durationOf, setPace } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { session, useRuleContext } from '../../session';
import { Choice } from '../../ui/fields';

const OFFERED = [0.5, 1, 2, 3, 7].map((days) => days * DAY_SECONDS);

const nameOf = (seconds: number | null) =>
  seconds
    ? t('By post, with {duration} for a move', { duration: durationOf(seconds) })
    : t('Live, all at the same time');

/** The keeper and the GM can change it. The others are only told it. */
export function PaceChoice() {
  const ctx = useRuleContext();
  const seconds = ctx.table.pace.get('pace')?.seconds ?? null;
  if (checkRule(ctx, setPace, { seconds }))
    return <p>{t('{name}. The keeper or the GM can change that.', { name: nameOf(seconds) })}</p>;
  return (
    <Choice
      label={t('Pace')}
      value={String(seconds ?? '')}
      options={[...new Set([null, ...OFFERED, seconds])].map((one) => ({
        value: String(one ?? ''),
        label: nameOf(one),
      }))}
      onChange={(value) => void session().send(setPace, { seconds: Number(value) || null })}
    />
  );
}
