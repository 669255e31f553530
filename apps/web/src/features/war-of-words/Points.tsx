import { counted, isGm, seatInContest, speaksFor } from '@wine-dark-sea/rules/core';
import {
  effectOf,
  type Fighter,
  nameOf,
  PRICES,
  type Purse,
  spendAdvantages,
  spendDisadvantages,
  USES,
} from '@wine-dark-sea/rules/war-of-words';
import { useDraft } from '../../session';
import { Fold, TextField } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { useWar } from './useWar';

const RULES = { advantages: spendAdvantages, disadvantages: spendDisadvantages };
const EXAMPLES = { advantages: 'The crowd has come round to us', disadvantages: 'The torches gutter out' };

function Spending({ purse, fighter }: { purse: Purse; fighter: Fighter }) {
  const { table, terms } = useWar();
  const key = `${purse}-${fighter.id}`;
  const [reason, setReason] = useDraft(key, '');
  const points = counted(fighter[purse], purse.slice(0, -1));
  return (
    <Fold title={`Spend ${nameOf(table, fighter.id)}’s ${points}`}>
      <p className="muted small">What you buy counts on the next roll of each character that it touches.</p>
      <div className="row">
        {USES.map((use) => (
          <CommandButton
            key={use}
            rule={RULES[purse]}
            args={{ ...terms, character: fighter.id, use, reason }}
            drafts={PRICES[use].wholeSide ? [key] : []}
            look="chip"
          >
            {effectOf(purse, use)} (costs {PRICES[use].cost})
          </CommandButton>
        ))}
      </div>
      {fighter[purse] >= PRICES['side-step'].cost && (
        <TextField
          label="Why it touches the whole side"
          example={EXAMPLES[purse]}
          value={reason}
          onChange={setReason}
        />
      )}
    </Fold>
  );
}

/** Of these characters: the viewer's own advantages, and for the GM anyone's disadvantages. */
export function Points({ fighters }: { fighters: readonly Fighter[] }) {
  const { ctx, table } = useWar();
  const own = fighters.filter(({ id, advantages }) => advantages > 0 && speaksFor(ctx, seatInContest(table, id)));
  const against = fighters.filter(({ disadvantages }) => disadvantages > 0 && isGm(ctx));
  if (own.length + against.length === 0) return null;
  return (
    <div>
      {own.map((fighter) => (
        <Spending key={fighter.id} purse="advantages" fighter={fighter} />
      ))}
      {against.map((fighter) => (
        <Spending key={fighter.id} purse="disadvantages" fighter={fighter} />
      ))}
    </div>
  );
}
