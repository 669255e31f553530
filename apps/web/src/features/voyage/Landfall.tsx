import type { RuleContext } from '@wine-dark-sea/rules/core';
import { crewOf, crewSeats, isGm, isLastIsland, marinersOf, nameOfSeat } from '@wine-dark-sea/rules/core';
import { hasMove, owedBy } from '@wine-dark-sea/rules/features';
import { listed, t } from '../../platform/language';
import { show, useDraft, useIsPlayer, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { InFoot } from '../../ui/Foot';
import { prefetched } from '../../ui/onDemand';
import { KeepSeat } from '../../widgets/seats/KeepSeat';
import { LentMariners } from '../../widgets/seats/LentMariners';
import { Step } from '../../widgets/stage/Step';
import { OpenInvocations } from '../chronicle/Invocations';
import { Answered } from '../spotlight/Answered';

const OwnIsland = prefetched(t('The form'), () => import('../oracle/OwnIsland'));
const Offer = prefetched(t('The oracle’s offer'), () => import('../oracle/Offer'));
const Newcomer = prefetched(t('The form'), () => import('../crew/Newcomer'));

function NextIsland() {
  const [own, setOwn] = useDraft('own-island', false);
  return (
    <section className="stack" aria-label={t('The next island')}>
      {own ? <OwnIsland /> : <Offer lands />}
      <InFoot>
        <Button look="quiet" onClick={() => setOwn(own ? null : true)}>
          {own ? t('The oracle’s offer') : t('Write my own')}
        </Button>
      </InFoot>
      <div className="row">
        <Button look="quiet" onClick={() => show({ kind: 'chart' })}>
          {t('Place it on the chart')}
        </Button>
      </div>
    </section>
  );
}

/** Whom this player will play, and where their own mariners have gone. */
function castingOf(ctx: RuleContext): string {
  const { table, actor } = ctx;
  const parts = crewOf(table).flatMap(({ seat, name }) => (seat === actor ? name : []));
  const lent = marinersOf(table).filter(({ maker, seat }) => maker === actor && seat !== actor);
  const loans = listed(
    lent.map(({ name, seat }) => t('{player} plays your {name}', { player: nameOfSeat(table, seat), name })),
  );
  if (isGm(ctx))
    return (
      loans &&
      (lent.length > 1
        ? t('While you are the GM, {loans}. You get them back after this island.', { loans })
        : t('While you are the GM, {loans}. You get your mariner back after this island.', { loans }))
    );
  return parts.length ? t('On the next island you play {parts}.', { parts }) : '';
}

/** The crossing: a scene on deck, while the GM prepares the island. */
export function Landfall() {
  const ctx = useRuleContext();
  const { table, actor } = ctx;
  const isPlayer = useIsPlayer();
  // At sea the rotation has already moved on to this GM, so the next is the first of the others.
  const next = crewSeats(ctx)[0] === actor && !isLastIsland(table);
  return (
    <Step footer={<Answered />}>
      {isPlayer && (
        <p className="muted small">
          {isLastIsland(table) && <strong>{t('The last island lies ahead.')} </strong>}
          {castingOf(ctx)} {next && t('You are the GM after it.')}
        </p>
      )}
      {isGm(ctx) && <NextIsland />}
      {isPlayer && owedBy(table, actor).length > 0 && <Newcomer />}
      <LentMariners />
      {!hasMove(ctx, 'answer-question') && <KeepSeat />}
      <div className="folds">
        {next && (
          <Button look="quiet" onClick={() => show({ kind: 'oracle' })}>
            {t('Prepare an island in private')}
          </Button>
        )}
        <OpenInvocations />
      </div>
    </Step>
  );
}
