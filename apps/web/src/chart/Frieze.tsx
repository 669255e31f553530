import { liveConflict } from '@wine-dark-sea/rules/conflict/list';
import { need } from '@wine-dark-sea/rules/table/table';
import { islandOf } from '@wine-dark-sea/rules/voyage/phases';
import { Seascape } from '../look/Seascape';
import { useScene } from '../table/store';
import css from './frieze.module.css';

export function Frieze() {
  const { table } = useScene();
  const { ending, phase } = need(table, 'voyage');
  const ashore = phase === 'crew' || ending === 'wanderlust' ? 0 : null;
  const land = ending === 'mortality' ? null : (islandOf(table)?.order ?? ashore);
  return (
    <div
      className={css.frieze}
      data-busy={liveConflict(table) !== undefined}
      data-begun={table.reveal.size > 0 || phase === 'reckoning'}
    >
      <Seascape land={land} ship={ending === null} />
    </div>
  );
}
