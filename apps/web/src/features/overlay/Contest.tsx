import {
  type Conflict,
  contestOf,
  counted,
  ENDINGS,
  legacyOf,
  liveConflict,
  need,
  odysseusOf,
  ROLES,
  type Role,
  SYSTEM_NAMES,
  type Table,
  visitOf,
  whereabouts,
} from '@wine-dark-sea/rules/core';
import type { ReactNode } from 'react';
import { useEntries, useTableStore } from '../../session';
import { SLOT_QUESTIONS } from '../../text/conflict';
import { Board, CoveredSlots } from '../../widgets/dice/Board';
import Deed, { Gauges } from '../../widgets/dice/Deed';
import { Pool } from '../conflict/Pool';
import { Contender, RevealedDice } from '../conflict/RevealedDice';
import { Panel } from './Panel';
import css from './parts.module.css';
import { Tallies } from './Tallies';

type CardProps = { label?: string; step: string; title: string; children?: ReactNode };

function Card({ label = 'The conflict', step, title, children }: CardProps) {
  return (
    <Panel label={label} className={css.contest} subject={step} most={1.15}>
      <header>
        <p className="rubric">{step}</p>
        <h2 dir="auto">{title}</h2>
      </header>
      {children}
    </Panel>
  );
}

/** Both sides are covered whoever's key this is, since no hand is ever read. */
function Shields({ table, conflict }: { table: Table; conflict: Conflict }) {
  const who = (role: Role) => (
    <Contender character={conflict[role].character} name={need(table, 'character', conflict[role].character).name}>
      <small className={conflict[role].locked ? 'wanderlust' : 'muted'}>
        {conflict[role].locked ? 'locked in' : 'placing'}
      </small>
    </Contender>
  );
  const slots = (role: Role) => <CoveredSlots locked={conflict[role].locked} />;
  return <Board compact near="active" who={who} slots={slots} captions={SLOT_QUESTIONS} />;
}

/** In a war of words, the sentence that has been declared and not yet rolled. */
function Sentence({ table }: { table: Table }) {
  const phase = table.war.get('war')?.phase;
  const said = phase?.at === 'action' || phase?.at === 'answer' ? phase.said : null;
  if (!said) return null;
  return (
    <p className="epithet">
      <bdi className="muted">{table.character.get(said.character)?.name}:</bdi> <bdi>{said.text}</bdi>
    </p>
  );
}

function Ending({ table }: { table: Table }) {
  const { title, line } = ENDINGS[need(table, 'voyage').ending ?? 'mortality'];
  return (
    <Card label="The ending" step={`The end, after ${counted(table.island.size, 'island')}`} title={title}>
      <p className="epithet">{line}</p>
      {odysseusOf(table).motivations.map((motivation) => (
        <p key={motivation.id} dir="auto" className={motivation.standing === 'fulfilled' ? 'wanderlust' : 'muted'}>
          {legacyOf(motivation)}
        </p>
      ))}
    </Card>
  );
}

/** Whatever is being settled: a conflict, a war of words, a feat, a reckoning, or the voyage itself. */
export function Contest() {
  const table = useTableStore((state) => state.table);
  const revealAnimation = useTableStore((state) => state.revealAnimation);
  const deed = useEntries().findLast((entry) => entry.kind === 'deed');
  const live = liveConflict(table);
  const reveal = revealAnimation ?? (live?.stage === 'revealed' ? need(table, 'reveal') : null);
  if (reveal) {
    return (
      <Panel label="The conflict" className={css.contest}>
        <RevealedDice key={reveal.roll} reveal={reveal} />
      </Panel>
    );
  }
  const contest = contestOf(table);
  if (contest) {
    return (
      <Card step={`A ${SYSTEM_NAMES[contest.system]}`} title={contest.goal}>
        <Gauges gauges={contest.gauges} />
        <Sentence table={table} />
        <div>{deed && <Deed title={deed.title} workings={deed.workings} />}</div>
      </Card>
    );
  }
  if (live?.stage === 'slaying') return <Card step="A deadly blow is falling" title={live.goal} />;
  if (live?.stage === 'placing') {
    return (
      <Card step="Placing dice" title={live.goal}>
        <Shields table={table} conflict={live} />
      </Card>
    );
  }
  if (live) {
    return (
      <Card step="Gathering dice" title={live.goal}>
        <div className={css.pools}>
          {ROLES.map((role) => (
            <Pool key={role} conflict={live} side={role} />
          ))}
        </div>
      </Card>
    );
  }
  switch (need(table, 'voyage').phase) {
    case 'reckoning':
      return (
        <Card
          label="The reckoning"
          step="The reckoning"
          title={visitOf(table).question ?? `What has ${whereabouts(table)} done to him?`}
        >
          <Tallies table={table} />
        </Card>
      );
    case 'crossroads':
      return <Card label="The ending" step={whereabouts(table)} title="Both his fates arrive together" />;
    case 'ended':
      return <Ending table={table} />;
    default:
      return null;
  }
}
