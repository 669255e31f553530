import { need } from '@wine-dark-sea/rules/core';
import { useRef } from 'react';
import { useTableStore } from '../../session';
import { useSize } from './camera';
import css from './chart.module.css';
import { useIslands } from './islands';
import { Modes } from './Modes';
import { usePlotting } from './plotting';
import { Surface } from './Surface';

export function Chart({ large = false }: { large?: boolean }) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const islands = useIslands();
  const atSea = useTableStore(({ table }) => need(table, 'voyage').phase === 'sea');
  const chapter = `${islands.length} ${atSea}`;
  const plotting = usePlotting(islands, chapter);
  return (
    <div className={css.chart} data-mode={plotting.mode} data-large={large}>
      <div ref={frame} className={`night ${css.frame}`}>
        {size && <Surface size={size} large={large} chapter={chapter} plotting={plotting} />}
      </div>
      <Modes plotting={plotting} islands={islands} />
    </div>
  );
}
