import { liveConflict } from '@wine-dark-sea/rules/conflict/list';
import { ROLES, type Role } from '@wine-dark-sea/rules/conflict/pool';
import type { Conflict } from '@wine-dark-sea/rules/conflict/records';
import { poolOf } from '@wine-dark-sea/rules/conflict/sides';
import { contestOf, SYSTEM_NAMES } from '@wine-dark-sea/rules/contest/stage';
import { need, type Table } from '@wine-dark-sea/rules/table/table';
import { counted } from '@wine-dark-sea/rules/table/wording';
import type { ReactNode } from 'react';
import { useEntries } from '../chronicle/told';
import { Board, CoveredSlots } from '../conflict/Board';
import { sumOf } from '../conflict/Pool';
import { SLOT_QUESTIONS } from '../conflict/words';
import Deed, { Gauges } from '../contest/Deed';
import { RollBoard } from '../replay/RollBoard';
import { useTableStore } from '../table/store';
import css from './stream.module.css';

type Props = { table: Table; conflict: Conflict };

function Panel({ step, goal, children }: { step: string; goal: string; children?: ReactNode }) {
  return (
    <section className={`stack ${css.plate} ${css.contest}`} aria-label="The conflict">
      <header>
        <p className="rubric">{step}</p>
        <h2 dir="auto">{goal}</h2>
      </header>
      {children}
    </section>
  );
}

function Pools({ table, conflict }: Props) {
  return (
    <div className={css.pools}>
      {ROLES.map((role) => (
        <div key={role} data-role={role}>
          <h3 dir="auto">{need(table, 'character', conflict[role].character).name}</h3>
          <p>
            <strong>{counted(poolOf(conflict[role], role), 'die', 'dice')}</strong> · {role}
            {conflict[role].ready && <span className="wanderlust"> · ready</span>}
          </p>
          <p className="muted small">{sumOf(conflict[role], role)}</p>
        </div>
      ))}
    </div>
  );
}

/** Both sides are covered whoever's key this is, since no hand is ever read. */
function Shields({ table, conflict }: Props) {
  const who = (role: Role) => (
    <>
      <p dir="auto">{need(table, 'character', conflict[role].character).name}</p>
      <p className="muted small">
        {conflict[role].locked ? <strong className="wanderlust">locked in</strong> : 'placing'}
      </p>
    </>
  );
  const slots = (role: Role) => <CoveredSlots locked={conflict[role].locked} />;
  return <Board near="active" who={who} slots={slots} captions={SLOT_QUESTIONS} />;
}

/** The live conflict, if there is one. */
export function Contest() {
  const table = useTableStore((state) => state.table);
  const unveiling = useTableStore((state) => state.unveiling);
  const deed = useEntries().findLast((entry) => entry.kind === 'deed');
  const live = liveConflict(table);
  const reveal = unveiling ?? (live?.stage === 'revealed' ? need(table, 'reveal') : null);
  if (reveal) {
    return (
      <Panel step="The reveal" goal={reveal.goal}>
        <RollBoard key={reveal.roll} roll={reveal} shields={unveiling ? 'lifting' : 'lifted'} />
      </Panel>
    );
  }
  const contest = contestOf(table);
  if (contest) {
    return (
      <Panel step={`A ${SYSTEM_NAMES[contest.system]}`} goal={contest.goal}>
        {deed && <Deed title={deed.title} workings={deed.workings} />}
        <Gauges gauges={contest.gauges} />
      </Panel>
    );
  }
  if (!live) return null;
  if (live.stage === 'slaying') return <Panel step="A deadly blow is falling" goal={live.goal} />;
  const placing = live.stage === 'placing';
  return (
    <Panel step={placing ? 'Placing dice' : 'Gathering dice'} goal={live.goal}>
      {placing ? <Shields table={table} conflict={live} /> : <Pools table={table} conflict={live} />}
    </Panel>
  );
}
