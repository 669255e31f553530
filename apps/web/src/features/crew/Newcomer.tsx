import { listed } from '@wine-dark-sea/rules/core';
import { movesOf, owedBy } from '@wine-dark-sea/rules/features';
import { useRuleContext } from '../../session';
import { Fold } from '../../ui/fields';
import CrewQuestions from './CrewQuestions';

/** What a player who joined late can still add. */
export default function Newcomer() {
  const ctx = useRuleContext();
  const needed = movesOf(ctx)[0]?.task === 'make-mariner';
  if (needed) return <CrewQuestions look="gold" />;
  return (
    <Fold title={`Welcome aboard. You can add ${listed(owedBy(ctx.table, ctx.actor))}.`}>
      <CrewQuestions look="plain" />
    </Fold>
  );
}
