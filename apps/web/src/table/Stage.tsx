import { liveConflict } from '@wine-dark-sea/rules/conflict/list';
import { contestOf } from '@wine-dark-sea/rules/contest/stage';
import { firstDebt } from '@wine-dark-sea/rules/fate/debts';
import { isAlone } from '@wine-dark-sea/rules/seats/seats';
import { need } from '@wine-dark-sea/rules/table/table';
import { Gathering } from '../conflict/Gathering';
import { Placing } from '../conflict/Placing';
import { Revealed } from '../conflict/Revealed';
import { SYSTEMS } from '../contest/systems';
import { MakeCrew } from '../crew/MakeCrew';
import { onDemand } from '../loading/onDemand';
import { WithOptions } from '../options/offered';
import { Paused } from '../safety/Pause';
import { Absences } from '../seats/Absences';
import { Welcome } from '../turn/Welcome';
import { Island } from '../voyage/Island';
import { Landfall } from '../voyage/Landfall';
import { useScene, useTableStore } from './store';
import { UnsentWords } from './UnsentWords';

const Reckoning = onDemand('The reckoning', () => import('../fate/Reckoning').then(({ Reckoning }) => Reckoning), {
  early: true,
});

const Slaying = onDemand('The fight', () => import('../combat/Deathblow').then(({ Slaying }) => Slaying), {
  early: true,
});

const DebtStep = onDemand('This choice', () => import('../options/Debts').then(({ DebtStep }) => DebtStep), {
  early: true,
});

const Crossroads = onDemand('The crossroads', () => import('../fate/Ending').then(({ Crossroads }) => Crossroads), {
  early: true,
});
const Ending = onDemand('The ending', () => import('../fate/Ending').then(({ Ending }) => Ending), { early: true });

const Alone = onDemand('The lone voyage', () => import('../alone/Alone').then((code) => code.default));

function CurrentStep() {
  const { table, actor } = useScene();
  const unveiling = useTableStore((state) => state.unveiling);
  const pause = table.pause.get('pause');
  if (pause) return <Paused pause={pause.pause} />;
  const live = liveConflict(table);
  const reveal = unveiling ?? (live?.stage === 'revealed' ? need(table, 'reveal') : null);
  if (reveal) return <Revealed key={reveal.roll} reveal={reveal} />;
  if (live?.stage === 'placing') return <Placing key={`${live.roll} ${table.hand.size > 0}`} conflict={live} />;
  if (live?.stage === 'slaying') return <Slaying fight={live} />;
  const debt = firstDebt(table);
  if (debt) return <DebtStep key={debt.id} debt={debt} />;
  const contest = contestOf(table);
  const Contest = contest && SYSTEMS[contest.system].Stage;
  if (Contest) return <Contest key={contest.contest} />;
  if (live) return <Gathering key={live.id} conflict={live} />;

  const { phase } = need(table, 'voyage');
  if (isAlone(table) && table.seat.has(actor) && (phase === 'sea' || phase === 'island')) return <Alone />;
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
  return (
    <>
      <Welcome />
      <UnsentWords />
      <Absences />

      <WithOptions>
        <CurrentStep />
      </WithOptions>
    </>
  );
}
