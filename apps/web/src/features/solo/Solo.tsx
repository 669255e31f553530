import { isLastIsland, islandOf, odysseusOf, type Rule, type Spot, visitOf } from '@wine-dark-sea/rules/core';
import {
  callReckoning,
  drawPlan,
  fatesDueOf,
  isDueDeadly,
  isSecretDue,
  movesOf,
  planHere,
  poseTrial,
  sailOn,
  tellCard,
  trialInHand,
  trialsAhead,
} from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { show, useDraft, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { KeepSeat } from '../../widgets/seats/KeepSeat';
import { Step } from '../../widgets/stage/Step';
import { OpenInvocations } from '../chronicle/Invocations';
import { Signs } from '../oracle/Signs';
import { Island } from '../voyage/Island';
import { Ways } from './Ways';

/** The next thing to be told, or the way off the island. */
function Onward({ island }: { island: string }) {
  const { table, actor } = useRuleContext();
  const planned = planHere(table, actor);
  const [next] = trialsAhead(table);
  if (planned && isSecretDue(table, planned))
    return (
      <CommandButton rule={tellCard} args={{ card: 'secret' }} look="gold">
        {t('Go on')}
      </CommandButton>
    );
  if (next) {
    const order: { rule: Rule<object>; args: object } = planned
      ? { rule: poseTrial, args: { trial: next.trial, declares: false } }
      : { rule: drawPlan, args: {} };
    return (
      <CommandButton {...order} look="gold">
        {visitOf(table).read.length ? t('Go on') : t('Go ashore')}
      </CommandButton>
    );
  }
  const { mortality, wanderlust } = odysseusOf(table).scores;
  const confirm = isDueDeadly(table)
    ? {
        question: t('This could be the end'),
        warning: t(
          'The Fates will take {fatesDue, plural, one {# point} other {# points}} at random, and he has {mortality} Mortality and {wanderlust} Wanderlust. If a score runs out, his story ends here.',
          { fatesDue: fatesDueOf(table), mortality, wanderlust },
        ),
        yes: t('Go on'),
      }
    : null;
  return (
    <CommandButton rule={callReckoning} args={{ island }} look="gold" confirm={confirm}>
      {t('Call the reckoning')}
    </CommandButton>
  );
}

function Ashore({ island }: { island: string }) {
  const ctx = useRuleContext();
  const posed = trialInHand(ctx);
  const question = visitOf(ctx.table).read.length === 0 && planHere(ctx.table, ctx.actor)?.plan.question;
  if (posed && !movesOf(ctx)[0]?.conflict)
    return (
      <Step>
        <Ways posed={posed} />
      </Step>
    );
  return (
    <Island guide={<Onward island={island} />}>
      {question && (
        <p className="muted small">
          {t('To answer in the box, if you like:')} <bdi className="epithet">{question}</bdi>
        </p>
      )}
    </Island>
  );
}

function AtSea() {
  const { table } = useRuleContext();
  const [spot] = useDraft<Spot | null>('spot', null);
  return (
    <Step>
      {isLastIsland(table) && <strong className="small">{t('The last island lies ahead.')}</strong>}
      <Signs>
        {(source) => (
          <CommandButton rule={sailOn} args={{ ...(spot && { spot }), source }} drafts={['spot']} look="gold">
            {t('Sail on')}
          </CommandButton>
        )}
      </Signs>
      <KeepSeat />
      <div className="folds">
        <Button look="quiet" onClick={() => show({ kind: 'chart' })}>
          {t('Steer by the chart')}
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
