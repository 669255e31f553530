import { crewOf } from '@wine-dark-sea/rules/crew/characters';
import { crewSeats } from '@wine-dark-sea/rules/seats/casting';
import { gmOf, isGm, nameOfSeat, seatsOf } from '@wine-dark-sea/rules/seats/seats';
import { listed } from '@wine-dark-sea/rules/table/wording';
import { Lately } from '../chronicle/Lately';
import { Elegies } from '../combat/deaths';
import { Newcomer } from '../crew/Newcomer';
import { onDemand } from '../loading/onDemand';
import { Button } from '../look/Button';
import { OptionsLine } from '../options/OptionsLine';
import { RuleLink } from '../reference/Reference';
import { LentMariners } from '../seats/Absences';
import { Token } from '../seats/Company';
import { KeepSeat } from '../seats/KeepSeat';
import { useDraft } from '../table/drafts';
import { Step, theirs, yours } from '../table/Step';
import { show } from '../table/screen';
import { useScene } from '../table/store';
import { islandNumber } from './numerals';

const OwnIsland = onDemand('The form', () => import('../oracle/OwnIsland').then((code) => code.default), {
  early: true,
});
const Offer = onDemand('The oracle’s offer', () => import('../oracle/Offer').then((code) => code.default), {
  early: true,
});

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
  const scene = useScene();
  // At sea the rotation has already moved on to this GM, so the next is the first of the others.
  const next = crewSeats(scene)[0] === scene.actor;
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
  const { table, actor } = useScene();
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
  const scene = useScene();
  const { table } = scene;
  const cue = isGm(scene)
    ? yours('you are the GM. Take the oracle’s island, change any part, or write your own.')
    : theirs(`Waiting for ${nameOfSeat(table, gmOf(table))}, the GM, to make landfall.`);
  return (
    <Step above={`Towards ${islandNumber(table.island.size + 1)}`} title="Land on the horizon" cue={cue}>
      {isGm(scene) && <NextIsland />}
      <Newcomer />
      <Cast />
      {!isGm(scene) && table.seat.has(scene.actor) && <PrepareAhead />}
      <Elegies />
      <OptionsLine />
      <LentMariners />
      <KeepSeat />
      <Lately />
      <div className="row centred">
        <RuleLink topic="Islands">How an island is played</RuleLink>
      </div>
    </Step>
  );
}
