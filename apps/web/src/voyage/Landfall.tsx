import { crewOf } from '@wine-dark-sea/rules/crew/characters';
import { gmOf, isGm, nameOfSeat, seatsOf } from '@wine-dark-sea/rules/seats/seats';
import { listed } from '@wine-dark-sea/rules/table/wording';
import { exampleIsland } from '@wine-dark-sea/rules/voyage/examples';
import { makeLandfall } from '@wine-dark-sea/rules/voyage/islands';
import { Lately } from '../chronicle/Lately';
import { Elegies } from '../combat/Invocation';
import { Newcomer } from '../crew/Newcomer';
import { Suggest } from '../crew/Suggest';
import { ProseField, TextField } from '../look/fields';
import { OptionsLine } from '../options/OptionsLine';
import { RuleLink } from '../reference/Reference';
import { LentMariners } from '../seats/Absences';
import { Token } from '../seats/Company';
import { KeepSeat } from '../seats/KeepSeat';
import { ActForm } from '../table/Act';
import { useDraft } from '../table/drafts';
import { Step, theirs, yours } from '../table/Step';
import { useScene } from '../table/store';
import { islandNumber } from './numerals';

function LandfallForm() {
  const [island, setIsland] = useDraft('landfall', { name: '', text: '' });
  return (
    <div className="inset">
      <ActForm
        rule={makeLandfall}
        args={island}
        drafts={['landfall']}
        submit="Make landfall"
        look="gold"
        beside={
          <Suggest example={exampleIsland} onPick={setIsland}>
            Suggest an island
          </Suggest>
        }
      >
        <TextField
          label="The island’s name"
          example="Isle of the Bronze Bees"
          value={island.name}
          onChange={(name) => setIsland({ ...island, name })}
        />
        <ProseField
          label="What the crew sees first (type it, or just say it)"
          example="A sight, a sound, and one thing that is not as it should be."
          value={island.text}
          onChange={(text) => setIsland({ ...island, text })}
        />
      </ActForm>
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
    ? yours('you are the GM. Name the island, and say what the crew sees.')
    : theirs(`Waiting for ${nameOfSeat(table, gmOf(table))}, the GM, to make landfall.`);
  return (
    <Step above={`Towards ${islandNumber(table.island.size + 1)}`} title="Land on the horizon" cue={cue}>
      {isGm(scene) && <LandfallForm />}
      <Newcomer />
      <Cast />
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
