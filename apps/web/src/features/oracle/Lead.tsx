import type { PlanRecord } from '@wine-dark-sea/rules/core';
import { nameOfSeat, styled } from '@wine-dark-sea/rules/core';
import type { Beat } from '@wine-dark-sea/rules/features';
import {
  bringOnInhabitant,
  movesOf,
  nextBeat,
  passSpotlight,
  planHere,
  questionFor,
  setUpOf,
} from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { show, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { Prose } from '../../widgets/story/Prose';
import { CallReckoning } from '../scores/CallReckoning';
import { PoseTrial } from './PoseTrial';

function Suggestion({ beat, planned }: { beat: Beat; planned: PlanRecord | undefined }) {
  const { table } = useRuleContext();
  const row = (lead: string, words: string, button: ReactNode) => (
    <div>
      <p className="muted small">{lead}</p>
      <p className="epithet">
        <Prose text={words} />
      </p>
      {button}
    </div>
  );
  if (beat.step === 'ask') {
    const text = questionFor(table, beat.seat);
    return row(
      'A question that you could ask',
      text,
      <CommandButton rule={passSpotlight} args={{ seat: beat.seat, text }} look="gold">
        Ask {nameOfSeat(table, beat.seat)}
      </CommandButton>,
    );
  }
  if (beat.step === 'reckon') return <CallReckoning look="gold" />;
  const sheet = beat.step === 'bring-on' && planned?.plan.inhabitants[beat.inhabitant];
  if (beat.step === 'bring-on' && sheet) {
    const [epithet] = sheet.epithets;
    return row(
      'Waiting in the wings',
      `${epithet ? styled(sheet.name, epithet) : sheet.name} (${sheet.status})`,
      <CommandButton rule={bringOnInhabitant} args={{ inhabitant: beat.inhabitant }} look="gold">
        Bring them on
      </CommandButton>,
    );
  }
  if (!('trial' in beat) || !planned)
    return row(
      'Nobody lives here yet',
      'A queen, a beast, a god or a storm could stand in the way.',
      <Button look="gold" onClick={() => show({ kind: 'figures' })}>
        Bring on a figure
      </Button>,
    );
  const { by, goal } = planned.plan[beat.trial];
  const declares = beat.step === 'declare';
  return row(
    declares ? `The ${beat.trial} comes to a head` : `The ${beat.trial}, which only you have seen`,
    declares ? `${planned.plan.inhabitants[by]?.name}: ${goal}` : setUpOf(planned.plan, beat.trial),
    <PoseTrial trial={beat.trial} declares={declares} look="gold" />,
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
          Your plan
        </Button>
        {!(leads && beat.step === 'people') && (
          <Button look="quiet" aria-label="Bring on a figure" onClick={() => show({ kind: 'figures' })}>
            A figure
          </Button>
        )}
        {!(leads && beat.step === 'reckon') && <CallReckoning look="quiet" />}
        {children}
      </div>
    </>
  );
}
