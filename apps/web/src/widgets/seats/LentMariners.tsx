import { isGm, marinersOf, msg, nameOfSeat } from '@wine-dark-sea/rules/core';
import { moveCharacter } from '@wine-dark-sea/rules/features';
import { say, t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { CommandButton } from '../commands/CommandButton';

/** A player who is back, or no longer the GM, can play their own mariners again. */
export function LentMariners() {
  const ctx = useRuleContext();
  const { table, actor } = ctx;
  if (isGm(ctx)) return null;
  return marinersOf(table)
    .filter(({ maker, seat }) => maker === actor && seat !== actor)
    .map(({ id, name, seat }) => (
      <div key={id} className="inset spread">
        <p>{t('{player} is playing your mariner {name}.', { player: nameOfSeat(table, seat), name })}</p>
        <CommandButton rule={moveCharacter} args={{ character: id, seat: actor }}>
          {say(msg('have-back', 'Take back'))}
        </CommandButton>
      </div>
    ));
}
