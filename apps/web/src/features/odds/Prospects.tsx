import { type Chances, type Conflict, need, type Role } from '@wine-dark-sea/rules/core';
import type { ReactNode } from 'react';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { figuresOf } from './figures';
import css from './odds.module.css';
import { blowsIn, columnsOf, headlineFor } from './text';

type Props = {
  conflict: Conflict;
  viewer: Role | null;
  chances: Chances | undefined;
  /** What to set beside them: `label` goes over its bar, and `short` by its figures. */
  other: { label: string; short: string; chances: Chances | undefined } | null;
  /** A control beside the bars. */
  children?: ReactNode;
};

/** The chances as they stand, and one alternative, as bars for a glance and as figures for a closer look. */
export function Prospects({ conflict, viewer, chances, other, children }: Props) {
  const { name } = need(useRuleContext().table, 'character', conflict.active.character);
  const columns = columnsOf(conflict, viewer);
  const rows = [
    { label: headlineFor(conflict, viewer, name), short: t('Now'), chances },
    ...(other ? [other] : []),
  ].map((row) => ({ ...row, figure: figuresOf(row.chances) }));
  return (
    <div className={css.prospects} data-viewer={viewer}>
      <div className={css.glance}>
        <div className={css.bars}>
          {rows.map(({ label, short, chances, figure }, index) => (
            <div key={short}>
              <p aria-live={index ? undefined : 'polite'} aria-atomic={index ? undefined : true}>
                <span className={css.label}>{label}</span> <strong>{figure('success')}</strong>
              </p>
              <div className={css.bar}>
                {columns.map(({ outcome }) => (
                  <span key={outcome} data-outcome={outcome} style={{ flexGrow: chances?.[outcome] ?? 0 }} />
                ))}
              </div>
            </div>
          ))}
        </div>
        {children}
      </div>
      <table className={css.figures}>
        <caption className="unseen">{t('The chance of each outcome')}</caption>
        <thead>
          <tr>
            <td />
            {columns.map(({ outcome, name }) => (
              <th key={outcome} scope="col">
                {name}
                <span data-outcome={outcome} />
              </th>
            ))}
            <th scope="col">{t('Twist')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ short, figure }) => (
            <tr key={short}>
              <th scope="row">{short}</th>
              {columns.map(({ outcome }) => (
                <td key={outcome}>{figure(outcome)}</td>
              ))}
              <td>{figure('twist')}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {conflict.combat && (
        <p className={css.blows}>
          {blowsIn(figuresOf(chances)).map((kinds) => (
            <span key={kinds} className={css.kinds}>
              {kinds}{' '}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
