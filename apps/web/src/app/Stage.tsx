import { contestOf, firstPendingChoice, isAlone, liveConflict, need } from '@wine-dark-sea/rules/core';
import { Welcome } from '../features/alerts/Welcome';
import { Gathering } from '../features/conflict/Gathering';
import { Placing } from '../features/conflict/Placing';
import { Revealed } from '../features/conflict/Revealed';
import { SYSTEMS } from '../features/contest/systems';
import { MakeCrew } from '../features/crew/MakeCrew';
import { Paused } from '../features/safety/Pause';
import { UnsentWords } from '../features/unsent/UnsentWords';
import { Island } from '../features/voyage/Island';
import { Landfall } from '../features/voyage/Landfall';
import { useRuleContext, useTableStore } from '../session';
import { onDemand, prefetched } from '../ui/onDemand';
import { Absences } from '../widgets/seats/Absences';
import { StepGuide } from '../widgets/stage/Step';

const Reckoning = prefetched('The reckoning', () =>
  import('../features/scores/Reckoning').then((code) => code.Reckoning),
);

const Slaying = prefetched('The fight', () => import('../features/conflict/Deathblow').then((code) => code.Slaying));

const PendingChoiceStep = prefetched('This choice', () =>
  import('../features/options/PendingChoices').then((code) => code.PendingChoiceStep),
);

const Crossroads = prefetched('The crossroads', () =>
  import('../features/scores/Ending').then((code) => code.Crossroads),
);
const Ending = prefetched('The ending', () => import('../features/scores/Ending').then((code) => code.Ending));

const Guide = onDemand('The guide', () => import('../features/solo/Guide'));
const Solo = onDemand('The lone voyage', () => import('../features/solo/Solo'));

function CurrentStep() {
  const { table, actor } = useRuleContext();
  const revealAnimation = useTableStore((state) => state.revealAnimation);
  const pause = table.pause.get('pause');
  if (pause) return <Paused pause={pause.pause} />;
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

export function Stage() {
  const alone = useTableStore(({ table, seat }) => seat !== null && isAlone(table));
  return (
    <>
      <Welcome />
      <UnsentWords />
      <Absences />
      <StepGuide value={alone && <Guide />}>
        <CurrentStep />
      </StepGuide>
    </>
  );
}
