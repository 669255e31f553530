import { signed } from '@wine-dark-sea/rules/core';
import type { Sum } from '@wine-dark-sea/rules/feats';
import { rich, say } from '../../platform/language';
import css from './feats.module.css';

/** A blow as its sum. */
export function Blow({ title, sum }: { title: string; sum: Sum }) {
  return (
    <div className="stack" style={{ gap: 4 }}>
      <p className="muted small centred">{title}</p>
      <ul className={css.sum} aria-label={title}>
        {sum.parts.map(({ label, value }, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a table may name a weapon after any other part of the sum
          <li key={place} data-against={value < 0}>
            <b>{place ? signed(value) : value}</b> <bdi>{say(label)}</bdi>
          </li>
        ))}
        <li>{rich('{total} damage', { total: <b>= {sum.total}</b> })}</li>
      </ul>
    </div>
  );
}
