import { crewOf, crewSeats, gmOf, isGm, listed, seatsOf } from '@wine-dark-sea/rules/core';
import { islandNumber } from '../../platform/numerals';
import { show, useDraft, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { prefetched } from '../../ui/onDemand';
import { OptionsLine } from '../../widgets/options/OptionsLine';
import { RuleLink } from '../../widgets/reference/Reference';
import { LentMariners } from '../../widgets/seats/Absences';
import { Token } from '../../widgets/seats/Company';
import { KeepSeat } from '../../widgets/seats/KeepSeat';
import { Step } from '../../widgets/stage/Step';
import { OpenInvocations } from '../chronicle/Invocations';
import { RecentEntries } from '../chronicle/RecentEntries';
import { Newcomer } from '../crew/Newcomer';

const OwnIsland = prefetched('The form', () => import('../oracle/OwnIsland'));
const Offer = prefetched('The oracle’s offer', () => import('../oracle/Offer'));

function NextIsland() {
  const [own, setOwn] = useDraft('own-island', false);
  return (
    <section className="inset stack" aria-label="The next island">
      <div className="row">
        <Button look="chip" aria-pressed={!own} onClick={() => setOwn(null)}>
          The oracle’s offer
        </Button>
        <Button look="chip" aria-pressed={own} onClick={() => setOwn(true)}>
          Write my own
        </Button>
      </div>
      {own ? <OwnIsland /> : <Offer />}
    </section>
  );
}

function PrepareAhead() {
  const ctx = useRuleContext();
  // At sea the rotation has already moved on to this GM, so the next is the first of the others.
  const next = crewSeats(ctx)[0] === ctx.actor;
  return (
    <div className="row centred">
      {next && <span className="muted small">You are the GM after this island.</span>}
      <Button look="quiet" onClick={() => show({ kind: 'oracle' })}>
        Prepare an island in private
      </Button>
    </div>
  );
}

function Cast() {
  const { table, actor } = useRuleContext();
  return (
    <ul className="inset stack" aria-label="Who plays whom">
      {seatsOf(table).map((seat) => {
        const parts = crewOf(table).flatMap((character) => (character.seat === seat.id ? character.name : []));
        if (seat.id === gmOf(table)) parts.unshift('the island and all on it, as game master (GM)');
        const verb = seat.id === actor ? 'You play' : `${seat.name} plays`;
        return (
          <li key={seat.id} className="row" style={{ flexWrap: 'nowrap' }}>
            <Token seat={seat} />
            <span>{`${verb} ${listed(parts) || 'nobody for now'}.`}</span>
          </li>
        );
      })}
    </ul>
  );
}

export function Landfall() {
  const ctx = useRuleContext();
  const { table } = ctx;
  return (
    <Step above={`Towards ${islandNumber(table.island.size + 1)}`} title="Land on the horizon">
      {isGm(ctx) && <NextIsland />}
      <Newcomer />
      <Cast />
      {!isGm(ctx) && table.seat.has(ctx.actor) && <PrepareAhead />}
      <OpenInvocations />
      <OptionsLine />
      <LentMariners />
      <KeepSeat />
      <RecentEntries />
      <div className="row centred">
        <RuleLink topic="Islands">How an island is played</RuleLink>
      </div>
    </Step>
  );
}
