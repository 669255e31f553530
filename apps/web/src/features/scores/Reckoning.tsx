import type { RuleContext } from '@wine-dark-sea/rules/core';
import {
  all,
  FATES,
  isByPost,
  isGm,
  isLastIsland,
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
import { rich, t } from '../../platform/language';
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
        <h3 className="rubric">{t('Points in hand')}</h3>
        {seatsOf(table).map((seat) => (
          <p key={seat.id} className={css.purse}>
            <Token seat={seat} />
            <bdi>{seat.name}</bdi> <ScorePair scores={unpledged(table, seat.id)} />
            {done.includes(seat.id) && <span className="muted small">{t('done')}</span>}
          </p>
        ))}
      </div>
      <p className="muted small centred">
        {t('Pledges are summed, and a score moves by 2 at most. What you do not spend, you keep.')}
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
            {rich('{player} recruits {name}, {profession}.', {
              player: nameOfSeat(table, seat),
              name: <bdi className="epithet">{styled(sheet.name, sheet.epithet)}</bdi>,
              profession: sheet.profession,
            })}
          </p>
          <CommandButton rule={withdrawPledge} args={{ pledge: id }} look="quiet" ifAllowed>
            {t('Withdraw')}
          </CommandButton>
        </div>
      ))}
      {recruits && (
        <Fold title={t('Recruit a mariner, for one point of each kind')}>
          {poor && <p className="muted small">{t('You do not have both points in hand.')}</p>}
          <MarinerForm rule={pledgeRecruit} submit={t('Recruit this mariner')} />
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
  const yes = t('Go on anyway');
  if (busy.length)
    return {
      question: t('Not everyone is done'),
      warning: t('Still answering: {names}. Points that are not used are kept.', { names: [...new Set(busy)] }),
      yes,
    };
  const idle =
    table.pledge.size + table.recruit.size === 0 && seatsOf(table).some(({ id }) => total(unpledged(table, id)) > 0);
  return idle
    ? {
        question: t('Nobody has steered his fate'),
        warning: t('No answer moves a score. Everyone keeps their points.'),
        yes,
      }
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
      boxAsks={t('One line to remember it by')}
    >
      {t('Leave a line')}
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
    ? t('both his fates arrive together, and his player picks the ending')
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
          {finished ? t('Wait, I am not done') : t('Done')}
        </CommandButton>
      )}
      {isGm(ctx) && (closes || finished) && (
        <CommandButton rule={settleReckoning} args={{ pledges }} look={closes ? next : 'plain'} confirm={doubtOf(ctx)}>
          {ending ? t('End the voyage') : t('Sail on')}
        </CommandButton>
      )}
    </>
  );

  return (
    <Step
      above={t('The reckoning')}
      title={visitOf(table).question ?? t('What has {place} done to him?', { place: whereabouts(table) })}
      footer={footer}
    >
      <div className="columns">
        {FATES.map((fate) => (
          <FateQuestion key={fate} tally={odysseus} fate={fate} />
        ))}
      </div>
      {ending && (
        <p className="warning small">
          {isLastIsland(table) && `${t('This is the last island, so the lower score runs out.')} `}
          {t('As it stands, {ending}.', { ending })}
        </p>
      )}
      <Recollection />
      <div className="folds">
        <Fold title={t('Mariners, recruits and more points')}>
          {tallies.map((tally) => (
            <Pledges key={tally.character.id} tally={tally} />
          ))}
          <Purses />
          <Recruits />
          <RuleLink topic="The reckoning">{t('How the reckoning works')}</RuleLink>
        </Fold>
        <OpenInvocations />
      </div>
    </Step>
  );
}
