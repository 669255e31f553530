import type { RuleContext } from '@wine-dark-sea/rules/core';
import {
  all,
  FATES,
  isByPost,
  isGm,
  isLastIsland,
  listed,
  nameOfSeat,
  need,
  seatsOf,
  spentFates,
  styled,
  total,
  visitOf,
  whereabouts,
} from '@wine-dark-sea/rules/core';
import {
  afterLastIsland,
  awaited,
  checkRule,
  finishPledging,
  hasMove,
  pledgeRecruit,
  remember,
  settleReckoning,
  tallyOf,
  unpledged,
  withdrawPledge,
} from '@wine-dark-sea/rules/features';
import { useIsPlayer, useRuleContext } from '../../session';
import { fateOf } from '../../text/scores';
import type { Asking } from '../../ui/Dialog';
import { Fold } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { useBoxWords } from '../../widgets/commands/story-box';
import { RuleLink } from '../../widgets/reference/Reference';
import { ScorePair } from '../../widgets/scores/Scores';
import css from '../../widgets/scores/scores.module.css';
import { Token } from '../../widgets/seats/Company';
import { Step } from '../../widgets/stage/Step';
import { OpenInvocations } from '../chronicle/Invocations';
import { MarinerForm } from '../crew/MarinerForm';
import { Consents } from './Consents';
import { FateQuestion } from './FateQuestion';
import { Pledges } from './Pledges';
import { Recollection } from './Recollection';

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

/** What the table may want to know before the pledges are applied, if anything. */
function doubtOf(ctx: RuleContext): Asking | null {
  const { table } = ctx;
  const busy = awaited(table, ctx.presence).flatMap(({ seat, task }) =>
    (task === 'pledge' || (task === 'consent' && isByPost(table))) && seat !== ctx.actor ? nameOfSeat(table, seat) : [],
  );
  const yes = 'Go on anyway';
  if (busy.length)
    return {
      question: 'Not everyone is done',
      warning: `Still answering: ${listed([...new Set(busy)])}. Points that are not used are kept.`,
      yes,
    };
  const idle =
    table.pledge.size + table.recruit.size === 0 && seatsOf(table).some(({ id }) => total(unpledged(table, id)) > 0);
  return idle
    ? { question: 'Nobody has steered his fate', warning: 'No answer moves a score. Everyone keeps their points.', yes }
    : null;
}

/** One line for the book, from the story's box. */
function Remember() {
  const { text, drafts } = useBoxWords();
  return (
    <CommandButton
      rule={remember}
      args={{ text }}
      drafts={drafts}
      look={text ? 'gold' : 'quiet'}
      boxAsks="One line to remember it by"
    >
      Leave a line
    </CommandButton>
  );
}

export function Reckoning() {
  const ctx = useRuleContext();
  const isPlayer = useIsPlayer();
  const { table, actor } = ctx;
  const { pledges, done } = need(table, 'reckoning');
  const tallies = tallyOf(table);
  const [odysseus] = tallies;
  const mayRemember = !checkRule(ctx, remember, { text: '' });
  const typing = useBoxWords().text !== '' && mayRemember;
  if (!odysseus) return null;
  const [fate, both] = spentFates(afterLastIsland(table, odysseus.scores));
  const ending = both
    ? 'both his fates arrive together, and his player picks the ending'
    : fate && fateOf(odysseus.character, fate);
  const finished = done.includes(actor);
  const closes = hasMove(ctx, 'apply-pledges');
  const next = typing ? 'plain' : 'gold';

  const footer = isPlayer && (
    <>
      <Consents tallies={tallies} />
      {mayRemember && <Remember />}
      {!closes && (
        <CommandButton rule={finishPledging} args={{ done: !finished }} look={finished ? 'quiet' : next}>
          {finished ? 'Wait, I am not done' : 'Done'}
        </CommandButton>
      )}
      {isGm(ctx) && (closes || finished) && (
        <CommandButton rule={settleReckoning} args={{ pledges }} look={closes ? next : 'plain'} confirm={doubtOf(ctx)}>
          {ending ? 'End the voyage' : 'Sail on'}
        </CommandButton>
      )}
    </>
  );

  return (
    <Step
      above="The reckoning"
      title={visitOf(table).question ?? `What has ${whereabouts(table)} done to him?`}
      footer={footer}
    >
      <div className="columns">
        {FATES.map((fate) => (
          <FateQuestion key={fate} tally={odysseus} fate={fate} />
        ))}
      </div>
      {ending && (
        <p className="warning small">
          {isLastIsland(table) && 'This is the last island, so the lower score runs out. '}As it stands, {ending}.
        </p>
      )}
      <Recollection />
      <div className="folds">
        <Fold title="Mariners, recruits and more points">
          {tallies.map((tally) => (
            <Pledges key={tally.character.id} tally={tally} />
          ))}
          <Purses />
          <Recruits />
          <RuleLink topic="The reckoning">How the reckoning works</RuleLink>
        </Fold>
        <OpenInvocations />
      </div>
    </Step>
  );
}
