import { contestOf, isAlone } from '@wine-dark-sea/rules/core';
import { entrantsOf, leaveContestToFates } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { CommandButton } from '../commands/CommandButton';

/** A button for each character in a war of words or a feat whom this viewer can leave to the Fates, or take back. */
export function LeaveToFates() {
  const { table } = useRuleContext();
  const { contest = '', fates = [] } = contestOf(table) ?? {};
  if (isAlone(table)) return null;
  return (
    <div className="row">
      {entrantsOf(table).map((character) => {
        const [leaves, name] = [!fates.includes(character), table.character.get(character)?.name];
        return (
          <CommandButton
            key={character}
            rule={leaveContestToFates}
            args={{ contest, character, leaves }}
            look="quiet"
            ifAllowed
          >
            {leaves ? t('The Fates play {name}', { name }) : t('Take {name} back from the Fates', { name })}
          </CommandButton>
        );
      })}
    </div>
  );
}
