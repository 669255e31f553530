import { FATES, nameOfSeat, speaksFor } from '@wine-dark-sea/rules/core';
import { consentsOwed, consentToFate, type Tally } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { fateOf } from '../../text/scores';
import { CommandButton } from '../../widgets/commands/CommandButton';

/** The questions that the pledges put to this player. They sit in the footer, where no long crew list can bury them. */
export function Consents({ tallies }: { tallies: Tally[] }) {
  const ctx = useRuleContext();
  const owed = consentsOwed(ctx);
  return tallies.flatMap(({ character, ...moves }) =>
    FATES.map((fate) => {
      const { voters = [], given = [] } = moves[fate].consent ?? {};
      const mine = voters.filter((seat) => speaksFor(ctx, seat));
      if (mine.length === 0) return null;
      return (
        <div key={character.id + fate} className="row" style={{ flexBasis: '100%' }}>
          <span style={{ flex: '1 0 18em', maxWidth: '100%' }}>{fateOf(character, fate)}?</span>
          {mine.map((seat) => (
            <CommandButton
              key={seat}
              rule={consentToFate}
              args={{ seat, character: character.id, fate, agrees: !given.includes(seat) }}
              aria-pressed={given.includes(seat)}
            >
              {seat === ctx.actor ? t('I agree') : t('Agree for {player}', { player: nameOfSeat(ctx.table, seat) })}
            </CommandButton>
          ))}
          {owed.some((one) => one.seat === ctx.actor && one.character === character.id && one.fate === fate) && (
            <CommandButton
              rule={consentToFate}
              args={{ seat: ctx.actor, character: character.id, fate, agrees: false }}
            >
              {t('Leave it at 1')}
            </CommandButton>
          )}
        </div>
      );
    }),
  );
}
