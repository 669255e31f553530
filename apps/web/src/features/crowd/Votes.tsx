import { ballotOf, hasMove } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useIsPlayer, useRuleContext } from '../../session';
import { Fold } from '../../ui/fields';
import { Twist } from './Twist';

/** How the spectators' vote stands, for a player. Whoever adds the twist has it on their buttons instead. */
export function Votes() {
  const ctx = useRuleContext();
  const ballot = ballotOf(ctx.table);
  if (!useIsPlayer() || ballot.length === 0 || hasMove(ctx, 'twist')) return null;
  return (
    <Fold title={t('The crowd’s vote')}>
      {ballot.map((suggestion) => (
        <p key={suggestion.id}>
          <Twist suggestion={suggestion} />
        </p>
      ))}
    </Fold>
  );
}
