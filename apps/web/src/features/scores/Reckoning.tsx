import {
  all,
  isGm,
  listed,
  nameOfSeat,
  need,
  seatsOf,
  spentFates,
  styled,
  whereabouts,
} from '@wine-dark-sea/rules/core';
import {
  awaited,
  finishPledging,
  pledgeRecruit,
  settleReckoning,
  tallyOf,
  unpledged,
  withdrawPledge,
} from '@wine-dark-sea/rules/features';
import { useIsPlayer, useRuleContext } from '../../session';
import { Fold } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { RuleLink } from '../../widgets/reference/Reference';
import { Graph } from '../../widgets/scores/Graph';
import { ScorePair } from '../../widgets/scores/Scores';
import css from '../../widgets/scores/scores.module.css';
import { Token } from '../../widgets/seats/Company';
import { OnPhones, Step } from '../../widgets/stage/Step';
import { OpenInvocations } from '../chronicle/Invocations';
import { MarinerForm } from '../crew/MarinerForm';
import { Consents } from './Consents';
import { Pledges } from './Pledges';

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

  const busy = awaited(table, ctx.presence).flatMap(({ seat, task }) =>
    task === 'pledge' ? nameOfSeat(table, seat) : [],
  );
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
    <Step above={whereabouts(table)} title="The reckoning" footer={footer}>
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
