import { isGm, seatInContest, speaksFor } from '@wine-dark-sea/rules/core';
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
import { t } from '../../platform/language';
import { useDraft } from '../../session';
import { Fold, TextField } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { useWar } from './useWar';

const RULES = { advantages: spendAdvantages, disadvantages: spendDisadvantages };
const EXAMPLES = { advantages: t('The crowd has come round to us'), disadvantages: t('The torches gutter out') };

function Spending({ purse, fighter }: { purse: Purse; fighter: Fighter }) {
  const { table, terms } = useWar();
  const key = `${purse}-${fighter.id}`;
  const [reason, setReason] = useDraft(key, '');
  const points =
    purse === 'advantages'
      ? t('{advantages, plural, one {# advantage} other {# advantages}}', { advantages: fighter.advantages })
      : t('{disadvantages, plural, one {# disadvantage} other {# disadvantages}}', {
          disadvantages: fighter.disadvantages,
        });
  return (
    <Fold title={t('Spend {name}’s {points}', { name: nameOf(table, fighter.id), points })}>
      <p className="muted small">{t('What you buy counts on the next roll of each character that it touches.')}</p>
      <div className="row">
        {USES.map((use) => (
          <CommandButton
            key={use}
            rule={RULES[purse]}
            args={{ ...terms, character: fighter.id, use, reason }}
            drafts={PRICES[use].wholeSide ? [key] : []}
            look="chip"
          >
            {t('{effect} (costs {cost})', { effect: effectOf(purse, use), cost: PRICES[use].cost })}
          </CommandButton>
        ))}
      </div>
      {fighter[purse] >= PRICES['side-step'].cost && (
        <TextField
          label={t('Why it touches the whole side')}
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
