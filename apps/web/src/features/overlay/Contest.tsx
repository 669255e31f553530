import {
  type Conflict,
  contestOf,
  counted,
  liveConflict,
  need,
  ROLES,
  type Role,
  SYSTEM_NAMES,
  type Table,
} from '@wine-dark-sea/rules/core';
import { poolOf } from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { useEntries, useTableStore } from '../../session';
import { SLOT_QUESTIONS } from '../../text/conflict';
import { Board, CoveredSlots } from '../../widgets/dice/Board';
import Deed, { Gauges } from '../../widgets/dice/Deed';
import { RollBoard } from '../../widgets/dice/RollBoard';
import { sumOf } from '../conflict/Pool';
import css from './overlay.module.css';

type Props = { table: Table; conflict: Conflict };

function Panel({ step, goal, children }: { step: string; goal: string; children?: ReactNode }) {
  return (
    <section className={`stack ${css.panel} ${css.contest}`} aria-label="The conflict">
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
  const revealAnimation = useTableStore((state) => state.revealAnimation);
  const deed = useEntries().findLast((entry) => entry.kind === 'deed');
  const live = liveConflict(table);
  const reveal = revealAnimation ?? (live?.stage === 'revealed' ? need(table, 'reveal') : null);
  if (reveal) {
    return (
      <Panel step="The reveal" goal={reveal.goal}>
        <RollBoard key={reveal.roll} roll={reveal} shields={revealAnimation ? 'lifting' : 'lifted'} />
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
