import type { Entry } from '@wine-dark-sea/rules/core';
import { isGm, isLoneTrial, need, phraseOf } from '@wine-dark-sea/rules/core';
import {
  dropTask,
  endWar,
  isSpeaking,
  nameOf,
  SIDES,
  speakersOf,
  verdictOf,
  weighSentences,
} from '@wine-dark-sea/rules/war-of-words';
import { useState } from 'react';
import { rich, say, t } from '../../platform/language';
import { useEntries } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { Fold } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { Gauges } from '../../widgets/dice/Deed';
import { RuleLink } from '../../widgets/reference/Reference';
import { LeaveToFates } from '../../widgets/seats/LeaveToFates';
import { Step } from '../../widgets/stage/Step';
import { Bookkeeping } from './Bookkeeping';
import { Injuries } from './Injuries';
import { Points } from './Points';
import { Sentence } from './Sentence';
import Sheet from './Sheet';
import { Stances } from './Stances';
import { Surplus } from './Surplus';
import { Track } from './Track';
import { useWar } from './useWar';
import { WordList } from './WordList';
import css from './words.module.css';

function Tasks() {
  const { war, contest } = useWar();
  if (war.tasks.length === 0) return null;
  return (
    <ul className="small" aria-label={t('Unfinished tasks')}>
      {war.tasks.map(({ id, side, name, progress, difficulty, bars }) => (
        <li key={id} className="spread">
          <p>
            <span className="muted">{say(war.sides[side].name)}:</span>{' '}
            {rich('{name}, {progress} of {difficulty}', { name: <bdi>{name}</bdi>, progress, difficulty })}
            {bars && (
              <span className="muted">. {t('Until it is cleared, they cannot {action}.', { action: bars })}</span>
            )}
          </p>
          <CommandButton
            rule={dropTask}
            args={{ contest, task: id }}
            look="quiet"
            aria-label={t('Drop {name}', { name })}
            ifAllowed
          >
            {t('Drop')}
          </CommandButton>
        </li>
      ))}
    </ul>
  );
}

function Body() {
  const { war } = useWar();
  const { phase } = war;
  switch (phase.at) {
    case 'stances':
      return <Stances />;
    case 'action':
    case 'answer':
      return <Sentence key={war.step} phase={phase} />;
    case 'choice':
      return <Bookkeeping phase={phase} />;
    case 'surplus':
      return <Surplus phase={phase} />;
    case 'decided':
      return (
        <>
          <h3 className={css.verdict}>{say(verdictOf(war, phase.winner))}</h3>
          <Injuries characters={war.fighters.map(({ id }) => id)} />
        </>
      );
  }
}

function Presiding() {
  const { war, contest } = useWar();
  return (
    <Fold title={t('Run the war of words')}>
      <div className="row">
        <CommandButton
          rule={weighSentences}
          args={{ contest, weighed: !war.weighed }}
          look="chip"
          aria-pressed={war.weighed}
        >
          {t('Every sentence waits for my word')}
        </CommandButton>
      </div>
      <p className="muted small">{t('Or call the end now:')}</p>
      <div className="row">
        {[...SIDES, null].map((winner) => (
          <CommandButton
            key={winner}
            rule={endWar}
            args={{ contest, winner }}
            confirm={{
              question: t('Call the end?'),
              warning: t('{verdict}. Unspent advantages and disadvantages lapse.', { verdict: verdictOf(war, winner) }),
              yes: t('End it'),
            }}
          >
            {winner === null ? t('Nobody wins') : t('{sides} wins', { sides: war.sides[winner].name })}
          </CommandButton>
        ))}
      </div>
    </Fold>
  );
}

/** For a screen reader: every die of a step, and what it came to. */
function saidAloud(latest: Entry | undefined): string {
  if (latest?.kind !== 'deed') return '';
  const faces = latest.workings.flatMap(({ dice }) =>
    dice.map(({ sides, face }) => t('{face} on a d{sides}.', { face, sides })),
  );
  const lines = latest.workings.flatMap(({ dice, ...said }) => (dice.length ? [] : say(phraseOf(said))));
  return [`${say(latest.title)}.`, ...faces, ...lines].join(' ');
}

export default function Stage() {
  const { ctx, table, war, contest } = useWar();
  const [sheet, setSheet] = useState<string | null>(null);
  const latest = useEntries().findLast(({ kind }) => kind === 'deed');
  const { goal, gauges } = need(table, 'contest');
  const { phase } = war;
  const decided = phase.at === 'decided';
  const declared = isSpeaking(phase) && phase.said !== null;
  const rollers = isSpeaking(phase) ? speakersOf(phase) : [];
  return (
    <>
      <Step
        // Each step starts afresh, so that a double click on one cannot land on the next.
        key={`${war.step} ${declared}`}
        above={t('War of words · round {round}', { round: war.round })}
        title={goal}
        announce={declared ? undefined : saidAloud(latest)}
        footer={
          decided && (
            <CommandButton rule={endWar} args={{ contest, winner: phase.winner }} look="gold" ifAllowed>
              {t('Return to the island')}
            </CommandButton>
          )
        }
      >
        <Gauges gauges={gauges} />
        {!decided && <Track onOpen={setSheet} />}
        {!decided && <Tasks />}
        <Points fighters={war.fighters.filter(({ id }) => rollers.includes(id))} />
        <Body />
        {isSpeaking(phase) && <Points fighters={war.fighters.filter(({ id }) => !rollers.includes(id))} />}
        <div>
          {!decided && <WordList />}
          {isGm(ctx) && !decided && !isLoneTrial(table, contest) && <Presiding />}
          {!decided && <LeaveToFates />}
          {!decided && isLoneTrial(table, contest) && (
            <CommandButton
              rule={endWar}
              args={{ contest, winner: 1 }}
              look="quiet"
              confirm={{ question: t('Concede?'), warning: t('That is a full loss.'), yes: t('Concede') }}
            >
              {t('Concede')}
            </CommandButton>
          )}
        </div>
        <div className="row centred">
          <RuleLink topic="War of words">{t('How a war of words works')}</RuleLink>
        </div>
      </Step>
      {sheet && table.character.has(sheet) && (
        <Dialog title={nameOf(table, sheet)} onClose={() => setSheet(null)}>
          <Sheet character={sheet} />
        </Dialog>
      )}
    </>
  );
}
