import { hasMove, yieldSpotlight } from '@wine-dark-sea/rules/features';
import { useRuleContext } from '../../session';
import { CommandButton } from '../../widgets/commands/CommandButton';

/** For a table that talks: gives the spotlight back with nothing typed. */
export function Answered() {
  return (
    hasMove(useRuleContext(), 'answer-question') && (
      <CommandButton rule={yieldSpotlight} args={{}}>
        I said it aloud
      </CommandButton>
    )
  );
}
