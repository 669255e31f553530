import {
  all,
  FATES,
  gmOf,
  isAbsent,
  isGm,
  listed,
  nameOfSeat,
  need,
  type RuleContext,
  seatsOf,
  spentFates,
  styled,
  whereabouts,
} from '@wine-dark-sea/rules/core';
import {
  finishPledging,
  pledgeRecruit,
  settleReckoning,
  type Tally,
  tallyOf,
  unpledged,
  withdrawPledge,
} from '@wine-dark-sea/rules/features';
import { useIsPlayer, useRuleContext } from '../../session/store';
import { Fold } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { RuleLink } from '../../widgets/reference/Reference';
import { Graph } from '../../widgets/scores/Graph';
import { ScorePair } from '../../widgets/scores/Scores';
import css from '../../widgets/scores/scores.module.css';
import { Token } from '../../widgets/seats/Company';
import { OnPhones, type Prompt, Step, theirs, yours } from '../../widgets/stage/Step';
import { OpenInvocations } from '../chronicle/Invocations';
import { MarinerForm } from '../crew/MarinerForm';
import { Consents } from './Consents';
import { Pledges } from './Pledges';

function stillPledging(ctx: RuleContext): string[] {
  const { table } = ctx;
  const { done } = need(table, 'reckoning');
  return seatsOf(table).flatMap(({ id, vacant }) =>
    id === gmOf(table) || vacant || done.includes(id) || isAbsent(ctx, id) ? [] : id,
  );
}

function promptFor(ctx: RuleContext, tallies: Tally[]): Prompt {
  const { table, actor } = ctx;
  const busy = stillPledging(ctx);
  const names = listed(busy.map((seat) => nameOfSeat(table, seat)));
  const asked = tallies.find((tally) =>
    FATES.some((fate) => {
      const { consent, to } = tally[fate];
      return to > 0 && consent?.voters.includes(actor) && !consent.given.includes(actor);
    }),
  );
  if (asked) return yours(`the pledges would take ${asked.character.name} to 0. Agree below, or leave it at 1.`);
  if (isGm(ctx))
    return yours(
      busy.length
        ? `pledge your points, and apply them all when everyone is done. Still pledging: ${names}.`
        : 'pledge your points, then apply them all.',
    );
  if (busy.includes(actor)) return yours('pledge your points to raise or lower any score, or keep them for later.');
  return theirs(
    `Waiting for ${busy.length ? `${names} to pledge` : `${nameOfSeat(table, gmOf(table))} to apply the pledges`}.`,
  );
}

function Purses() {
  const { table } = useRuleContext();
  const { done } = need(table, 'reckoning');
  return (
    <div className="stack">
      <div className="row centred">
        <h3 className="rubric">Points in hand</h3>
        {seatsOf(table).map((seat) => (
          <p key={seat.id} className={css.purse}>
            <Token seat={seat} />
            <bdi>{seat.name}</bdi> <ScorePair scores={unpledged(table, seat.id)} />
            {done.includes(seat.id) && <span className="muted small">done</span>}
          </p>
        ))}
      </div>
      <p className="muted small centred">
        Pledges are summed, and a score moves by 2 at most. What you do not spend, you keep.
      </p>
    </div>
  );
}

function Recruits() {
  const { table, actor } = useRuleContext();
  const isPlayer = useIsPlayer();
  const poor = spentFates(unpledged(table, actor)).length > 0;
  const recruits = isPlayer && need(table, 'voyage').crewSize === null;
  return (
    <>
      {all(table, 'recruit').map(({ id, seat, sheet }) => (
        <div key={id} className="inset spread">
          <p>
            {nameOfSeat(table, seat)} recruits <bdi className="epithet">{styled(sheet.name, sheet.epithet)}</bdi>,{' '}
            {sheet.profession}.
          </p>
          <CommandButton rule={withdrawPledge} args={{ pledge: id }} look="quiet" ifAllowed>
            Withdraw
          </CommandButton>
        </div>
      ))}
      {recruits && (
        <Fold title="Recruit a mariner, for one point of each kind">
          {poor && <p className="muted small">You do not have both points in hand.</p>}
          <MarinerForm rule={pledgeRecruit} submit="Recruit this mariner" />
        </Fold>
      )}
    </>
  );
}

export function Reckoning() {
  const ctx = useRuleContext();
  const isPlayer = useIsPlayer();
  const { table, actor } = ctx;
  const { pledges, done } = need(table, 'reckoning');
  const tallies = tallyOf(table);
  const ends = tallies.some(({ character, scores }) => character.type === 'odysseus' && spentFates(scores).length > 0);
  const finished = done.includes(actor);

  const busy = stillPledging(ctx).map((seat) => nameOfSeat(table, seat));
  const hasty = {
    question: 'Not everyone is done',
    warning: `Still pledging: ${listed(busy)}. Points that are not pledged are kept.`,
    yes: 'Apply them anyway',
  };

  const footer = isPlayer && (
    <>
      <Consents tallies={tallies} />
      {isGm(ctx) ? (
        <CommandButton
          rule={settleReckoning}
          args={{ pledges }}
          look={busy.length ? 'plain' : 'gold'}
          confirm={busy.length ? hasty : null}
        >
          {ends ? 'Apply, and end the voyage' : 'Apply, and sail on'}
        </CommandButton>
      ) : (
        <CommandButton rule={finishPledging} args={{ done: !finished }} look={finished ? 'plain' : 'gold'}>
          {finished ? 'Wait, I am not done' : 'Done'}
        </CommandButton>
      )}
    </>
  );
  const [odysseus, ...mariners] = tallies.map((tally) => <Pledges key={tally.character.id} tally={tally} />);
  return (
    <Step above={whereabouts(table)} title="The reckoning" prompt={promptFor(ctx, tallies)} footer={footer}>
      {isPlayer && (
        <p className="centred">
          Your points in hand: <ScorePair scores={unpledged(table, actor)} /> <br />
          <span className="muted small">Each moves a score of its own kind by one.</span>
        </p>
      )}
      {odysseus}
      <OnPhones>
        <Graph />
      </OnPhones>
      {mariners}
      <Purses />
      <OpenInvocations />
      <Recruits />
      <div className="row centred">
        <RuleLink topic="The reckoning">How the reckoning works</RuleLink>
      </div>
    </Step>
  );
}
