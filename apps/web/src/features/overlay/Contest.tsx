import {
  type Conflict,
  contestOf,
  ENDINGS,
  legacyOf,
  liveConflict,
  need,
  odysseusOf,
  ROLES,
  type Role,
  type Table,
  visitOf,
  whereabouts,
} from '@wine-dark-sea/rules/core';
import type { ReactNode } from 'react';
import { asWritten, say, t } from '../../platform/language';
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

function Card({ label = t('The conflict'), step, title, children }: CardProps) {
  return (
    <Panel label={label} className={css.contest} subject={step} most={1.15}>
      <header>
        <p className="rubric">{step}</p>
        <h2 {...asWritten()}>{title}</h2>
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
        {conflict[role].locked ? t('locked in') : t('placing')}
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
    <Card
      label={t('The ending')}
      step={t('The end, after {count, plural, one {# island} other {# islands}}', { count: table.island.size })}
      title={say(title)}
    >
      <p className="epithet">{say(line)}</p>
      {odysseusOf(table).motivations.map((motivation) => (
        <p
          key={motivation.id}
          {...asWritten()}
          className={motivation.standing === 'fulfilled' ? 'wanderlust' : 'muted'}
        >
          {say(legacyOf(motivation))}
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
      <Panel label={t('The conflict')} className={css.contest}>
        <RevealedDice key={reveal.roll} reveal={reveal} />
      </Panel>
    );
  }
  const contest = contestOf(table);
  if (contest) {
    return (
      <Card step={contest.system === 'words' ? t('A war of words') : t('A feat')} title={contest.goal}>
        <Gauges gauges={contest.gauges} />
        <Sentence table={table} />
        <div>{deed && <Deed title={say(deed.title)} workings={deed.workings} />}</div>
      </Card>
    );
  }
  if (live?.stage === 'slaying') return <Card step={t('A deadly blow is falling')} title={live.goal} />;
  if (live?.stage === 'placing') {
    return (
      <Card step={t('Placing dice')} title={live.goal}>
        <Shields table={table} conflict={live} />
      </Card>
    );
  }
  if (live) {
    return (
      <Card step={t('Gathering dice')} title={live.goal}>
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
          label={t('The reckoning')}
          step={t('The reckoning')}
          title={visitOf(table).question ?? t('What has {place} done to him?', { place: whereabouts(table) })}
        >
          <Tallies table={table} />
        </Card>
      );
    case 'crossroads':
      return (
        <Card label={t('The ending')} step={say(whereabouts(table))} title={t('Both his fates arrive together')} />
      );
    case 'ended':
      return <Ending table={table} />;
    default:
      return null;
  }
}
