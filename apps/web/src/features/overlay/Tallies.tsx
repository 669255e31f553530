import { FATE_NAMES, FATES, nameOfSeat, type Table } from '@wine-dark-sea/rules/core';
import { tallyOf } from '@wine-dark-sea/rules/features';
import { listed, say, t } from '../../platform/language';
import { STEPS } from '../../text/scores';
import css from './parts.module.css';

const ANSWERS = [
  [-1, t('Nearer')],
  [1, t('Further')],
] as const;

/** Where a reckoning's pledges would take Odysseus, who made them, and any mariner whom they move. */
export function Tallies({ table }: { table: Table }) {
  const [odysseus, ...mariners] = tallyOf(table);
  if (!odysseus) return null;
  return (
    <>
      <div className={css.tallies}>
        {FATES.map((fate) => {
          const [from, { to, pledges }] = [odysseus.character.scores[fate], odysseus[fate]];
          return (
            <div key={fate}>
              <p className={fate}>
                <b>{to === from ? from : `${from} → ${to}`}</b> {say(FATE_NAMES[fate])}
              </p>
              {pledges.length === 0 && <p className="muted">{STEPS[fate]}</p>}
              {ANSWERS.map(([direction, answer]) => {
                const seats = new Set(pledges.flatMap((pledge) => (pledge.direction === direction ? pledge.seat : [])));
                const names = listed([...seats].map((seat) => nameOfSeat(table, seat)));
                return seats.size > 0 && <p key={answer}>{`${answer}: ${names}`}</p>;
              })}
            </div>
          );
        })}
      </div>
      {mariners.flatMap(({ character, scores }) =>
        FATES.filter((fate) => scores[fate] !== character.scores[fate]).map((fate) => (
          <p key={character.id + fate}>
            <bdi>{character.name}</bdi>{' '}
            <span className={fate}>{`${say(FATE_NAMES[fate])} ${character.scores[fate]} → ${scores[fate]}`}</span>
          </p>
        )),
      )}
    </>
  );
}
