import { movesOf, owedBy } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { Fold } from '../../ui/fields';
import { CrewQuestions } from './CrewQuestions';

/** What a player who joined late can still add. */
export default function Newcomer() {
  const ctx = useRuleContext();
  const needed = movesOf(ctx)[0]?.task === 'make-mariner';
  if (needed) return <CrewQuestions look="gold" />;
  return (
    <Fold title={t('Welcome aboard. You can add {missing}.', { missing: owedBy(ctx.table, ctx.actor) })}>
      <CrewQuestions look="plain" />
    </Fold>
  );
}
