import type { PlanRecord } from '@wine-dark-sea/rules/core';
import { nameOfSeat, visitOf } from '@wine-dark-sea/rules/core';
import type { Beat } from '@wine-dark-sea/rules/features';
import { movesOf, nextBeat, passSpotlight, planHere, questionFor } from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { t } from '../../platform/language';
import { show, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { prefetched } from '../../ui/onDemand';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { CallReckoning } from '../scores/CallReckoning';
import { Card } from './Card';

const PlanCard = prefetched(t('The island’s card'), () => import('./PlanCard').then((code) => code.PlanCard));

function Suggestion({ beat, planned }: { beat: Beat; planned: PlanRecord | undefined }) {
  const { table } = useRuleContext();
  if (beat.step === 'ask') {
    const text = (visitOf(table).asked === 0 && planned?.plan.question) || questionFor(table, beat.seat);
    return (
      <Card lead={t('A question that you could ask')} words={text}>
        <CommandButton rule={passSpotlight} args={{ seat: beat.seat, text }} look="gold">
          {t('Ask {player}', { player: nameOfSeat(table, beat.seat) })}
        </CommandButton>
      </Card>
    );
  }
  if (beat.step === 'reckon') return <CallReckoning look="gold" />;
  if (planned && beat.step !== 'people') return <PlanCard beat={beat} planned={planned} />;
  return (
    <Card lead={t('Nobody lives here yet')} words={t('A queen, a beast, a god or a storm could stand in the way.')}>
      <Button look="gold" onClick={() => show({ kind: 'figures' })}>
        {t('Bring on a figure')}
      </Button>
    </Card>
  );
}

/** The GM's likeliest next step, which only they see, and their other tools. */
export function Lead({ children }: { children: ReactNode }) {
  const ctx = useRuleContext();
  const beat = nextBeat(ctx);
  const leads = movesOf(ctx)[0]?.task === 'lead';
  const planned = planHere(ctx.table, ctx.actor);
  return (
    <>
      {leads && <Suggestion key={JSON.stringify(beat)} beat={beat} planned={planned} />}
      <div className="folds">
        <Button look="quiet" onClick={() => show({ kind: 'plan' })}>
          {t('Your plan')}
        </Button>
        <Button look="quiet" aria-label={t('Ask the oracle')} onClick={() => show({ kind: 'ask' })}>
          {t('Oracle')}
        </Button>
        {!(leads && beat.step === 'people') && (
          <Button look="quiet" aria-label={t('Bring on a figure')} onClick={() => show({ kind: 'figures' })}>
            {t('A figure')}
          </Button>
        )}
        {!(leads && beat.step === 'reckon') && <CallReckoning look="quiet" />}
        {children}
      </div>
    </>
  );
}
