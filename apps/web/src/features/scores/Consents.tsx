import { consentToFate } from '@wine-dark-sea/rules/features/scores/reckoning.commands';
import type { Tally } from '@wine-dark-sea/rules/features/scores/tally.queries';
import { FATES } from '@wine-dark-sea/rules/model/records/scores';
import { nameOfSeat, speaksFor } from '@wine-dark-sea/rules/state/seats.queries';
import { useScene } from '../../session/store';
import { fateOf } from '../../text/scores';
import { Act } from '../../widgets/commands/CommandButton';

/** The questions that the pledges put to this player. They sit in the footer, where no long crew list can bury them. */
export function Consents({ tallies }: { tallies: Tally[] }) {
  const scene = useScene();
  return tallies.flatMap(({ character, ...moves }) =>
    FATES.map((fate) => {
      const { voters = [], given = [] } = moves[fate].consent ?? {};
      const mine = voters.filter((seat) => speaksFor(scene, seat));
      if (mine.length === 0) return null;
      return (
        <div key={character.id + fate} className="row centred" style={{ flexBasis: '100%' }}>
          <span>{fateOf(character, fate)}?</span>
          {mine.map((seat) => (
            <Act
              key={seat}
              rule={consentToFate}
              args={{ seat, character: character.id, fate, agrees: !given.includes(seat) }}
              aria-pressed={given.includes(seat)}
            >
              {seat === scene.actor ? 'I agree' : `Agree for ${nameOfSeat(scene.table, seat)}`}
            </Act>
          ))}
        </div>
      );
    }),
  );
}
