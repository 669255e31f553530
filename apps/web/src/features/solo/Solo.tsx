import { isLastIsland, islandOf, type Spot } from '@wine-dark-sea/rules/core';
import { callReckoning, meetTrial, nextTrial, sailOn } from '@wine-dark-sea/rules/features';
import { show, useDraft, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { KeepSeat } from '../../widgets/seats/KeepSeat';
import { Step } from '../../widgets/stage/Step';
import { OpenInvocations } from '../chronicle/Invocations';
import { Island } from '../voyage/Island';

const CALLS = { danger: 'Face the danger', temptation: 'Hear the temptation' };

function Ashore({ island }: { island: string }) {
  const { table } = useRuleContext();
  const next = nextTrial(table);
  const footer = next ? (
    <CommandButton rule={meetTrial} args={{ trial: next.trial }} look="gold">
      {CALLS[next.trial]}
    </CommandButton>
  ) : (
    <CommandButton rule={callReckoning} args={{ island }} look="gold">
      Call the reckoning
    </CommandButton>
  );
  return <Island guide={footer} />;
}

function AtSea() {
  const { table } = useRuleContext();
  const [spot] = useDraft<Spot | null>('spot', null);
  const footer = (
    <CommandButton rule={sailOn} args={spot ? { spot } : {}} drafts={['spot']} look="gold">
      Sail on
    </CommandButton>
  );
  return (
    <Step footer={footer}>
      <p className="muted small">
        {isLastIsland(table) && <strong>The last island lies ahead. </strong>}Friends can come aboard at any time, and
        you will be their GM.
      </p>
      <KeepSeat />
      <div className="folds">
        <Button look="quiet" onClick={() => show({ kind: 'chart' })}>
          Steer by the chart
        </Button>
        <OpenInvocations />
      </div>
    </Step>
  );
}

/** The stage between conflicts, for someone who sails against the Fates. */
export default function Solo() {
  const island = islandOf(useRuleContext().table);
  return island ? <Ashore island={island.id} /> : <AtSea />;
}
