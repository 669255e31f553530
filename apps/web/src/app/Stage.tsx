import {
  contestOf,
  during,
  firstPendingChoice,
  inPort,
  isAlone,
  isByPost,
  isGm,
  liveConflict,
  need,
} from '@wine-dark-sea/rules/core';
import { useEffect } from 'react';
import { Story, unsettledReveal } from '../features/chronicle/Story';
import { StoryBox } from '../features/chronicle/StoryBox';
import { declarers } from '../features/conflict/Declare';
import { Gathering } from '../features/conflict/Gathering';
import { Placing } from '../features/conflict/Placing';
import { Revealed } from '../features/conflict/Revealed';
import { RevealedDice } from '../features/conflict/RevealedDice';
import { Compose } from '../features/contest/Compose';
import { SYSTEMS } from '../features/contest/systems';
import { MakeCrew } from '../features/crew/MakeCrew';
import { Muster } from '../features/crew/Muster';
import { Paused } from '../features/safety/Pause';
import { Island } from '../features/voyage/Island';
import { Landfall } from '../features/voyage/Landfall';
import { t } from '../platform/language';
import { usePreferences } from '../platform/preferences';
import { isLocal } from '../platform/saved-seats';
import { compose, useRuleContext, useScreen, useTableStore, writeDraft } from '../session';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';
import { onDemand, prefetched } from '../ui/onDemand';
import { StepGuide } from '../widgets/stage/Step';
import { Place } from './Header';
import { Notices } from './Notices';
import css from './table.module.css';

const Reckoning = prefetched(t('The reckoning'), () =>
  import('../features/scores/Reckoning').then((code) => code.Reckoning),
);

const Slaying = prefetched(t('The fight'), () => import('../features/conflict/Deathblow').then((code) => code.Slaying));

const PendingChoiceStep = prefetched(t('This choice'), () =>
  import('../features/options/PendingChoices').then((code) => code.PendingChoiceStep),
);

const Crossroads = prefetched(t('The crossroads'), () =>
  import('../features/scores/Ending').then((code) => code.Crossroads),
);
const Ending = prefetched(t('The ending'), () => import('../features/scores/Ending').then((code) => code.Ending));

const Lesson = onDemand(t('The lesson'), () => import('../features/lessons/Lesson'), { failing: () => null });
const Ask = prefetched(t('The question'), () => import('../features/spotlight/Ask'));
const NewHandout = prefetched(t('Showing a picture'), () => import('../features/pictures/NewHandout'), {
  failing: () => null,
});
const Crowd = onDemand(t('The crowd'), () => import('../features/crowd/Crowd'), { failing: () => null });
const Solo = onDemand(t('The lone voyage'), () => import('../features/solo/Solo'));

function CurrentStep() {
  const { table, actor } = useRuleContext();
  const revealAnimation = useTableStore((state) => state.revealAnimation);
  const composing = useScreen((screen) => screen.composing);
  const pause = table.pause.get('pause');
  if (pause) return <Paused pause={pause.pause} />;
  if (composing === 'conflict') return <Compose />;
  if (composing === 'question') return <Ask />;

  const live = liveConflict(table);
  const reveal = revealAnimation ?? (live?.stage === 'revealed' ? need(table, 'reveal') : null);
  if (reveal) return <Revealed key={reveal.roll} reveal={reveal} />;
  if (live?.stage === 'placing') return <Placing key={`${live.roll} ${table.hand.size > 0}`} conflict={live} />;
  if (live?.stage === 'slaying') return <Slaying fight={live} />;
  const choice = firstPendingChoice(table);
  if (choice) return <PendingChoiceStep key={choice.id} choice={choice} />;
  const contest = contestOf(table);
  const Contest = contest && SYSTEMS[contest.system].Stage;
  if (Contest) return <Contest key={contest.contest} />;
  if (live) return <Gathering key={live.id} conflict={live} />;

  const { phase } = need(table, 'voyage');
  if (isAlone(table) && table.seat.has(actor) && (phase === 'sea' || phase === 'island')) return <Solo />;
  switch (phase) {
    case 'crew':
      return <MakeCrew />;
    case 'sea':
      return <Landfall />;
    case 'island':
      return <Island />;
    case 'reckoning':
      return <Reckoning />;
    case 'crossroads':
      return <Crossroads />;
    case 'ended':
      return <Ending />;
  }
}

/** The other things that can be done from the story's box. */
function BoxButtons() {
  const ctx = useRuleContext();
  const { table } = ctx;
  const free = !contestOf(table) && table.pause.size === 0;
  return (
    <>
      {free && !during(ctx, 'island') && (isGm(ctx) || declarers(ctx).length > 0) && (
        <Button onClick={() => compose('conflict')}>{t('Make it a conflict')}</Button>
      )}
      {free && !during(ctx, 'sea', 'island') && (!liveConflict(table) || isByPost(table)) && !isAlone(table) && (
        <Button aria-label={t('Ask someone, and pass them the spotlight')} onClick={() => compose('question')}>
          {t('Ask…')}
        </Button>
      )}
      {!inPort(table) && (
        <span data-brief>
          <NewHandout />
        </span>
      )}
    </>
  );
}

/** The middle of the table: the frieze, the story, the card for whatever is being played, and the box. */
export function Stage() {
  const step = useTableStore(
    ({ table }) => liveConflict(table)?.stage ?? contestOf(table)?.system ?? need(table, 'voyage').phase,
  );
  const first = useTableStore(({ table, seat }) => seat !== null && table.island.size === 1);
  const teaches = usePreferences(({ lessons }) => lessons) && first;
  const composing = useScreen((screen) => screen.composing !== null);
  const crowd = useTableStore(({ table }) => need(table, 'offices').crowd);
  const choosing = useTableStore(({ table }) => isAlone(table) && table.encounter.size > 0);
  const wantsHandset = usePreferences(({ handset }) => handset);
  const handset = useTableStore((state) =>
    wantsHandset && state.seat !== null && !isLocal(state.id) ? (unsettledReveal(state) ? 'dice' : 'bare') : undefined,
  );

  // Whatever comes on takes the card back. The words stay in the box.
  useEffect(() => {
    if (step === 'island') return;
    compose(null);
    writeDraft('way', null);
  }, [step]);

  return (
    <main
      className={css.centre}
      data-handset={handset}
      data-busy={composing || choosing || !['island', 'sea'].includes(step)}
    >
      <Boundary what={t('The frieze')}>
        <Place />
      </Boundary>
      <div className={css.notices}>
        <Notices handset={handset !== undefined} />
      </div>
      <Boundary what={t('The story')}>
        <Story unsettled={(reveal) => <RevealedDice reveal={reveal} />}>{step === 'crew' && <Muster />}</Story>
      </Boundary>
      {crowd && <Crowd />}
      <div className={css.card}>
        <Boundary what={t('The stage')}>
          <StepGuide value={teaches && !composing && <Lesson />}>
            <CurrentStep />
          </StepGuide>
        </Boundary>
      </div>
      <Boundary what={t('The box')}>
        <StoryBox>
          <BoxButtons />
        </StoryBox>
      </Boundary>
    </main>
  );
}
