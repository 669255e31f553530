import { listed } from '@wine-dark-sea/rules/core';
import { makeMariner, marinersOwed, owedBy } from '@wine-dark-sea/rules/features';
import { useIsPlayer, useRuleContext } from '../../session';
import { Fold } from '../../ui/fields';
import { GiveEpithet, GiveMotivation } from './Gifts';
import { MarinerForm } from './MarinerForm';

/** What a player who joined late can still add. */
export function Newcomer() {
  const { table, actor } = useRuleContext();
  const owed = useIsPlayer() ? owedBy(table, actor) : [];
  if (owed.length === 0) return null;
  return (
    <div className="inset">
      <Fold title={`Welcome aboard. You can add ${listed(owed)}.`} open={marinersOwed(table, actor) > 0}>
        <MarinerForm rule={makeMariner} submit="Add this mariner" />
        <Fold title="Give Odysseus an epithet or a motivation">
          <GiveEpithet />
          <GiveMotivation />
        </Fold>
      </Fold>
    </div>
  );
}
