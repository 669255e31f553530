import { odysseusOf } from '@wine-dark-sea/rules/crew/characters';
import { addEpilogue, chooseEnding } from '@wine-dark-sea/rules/fate/endings';
import { FATES } from '@wine-dark-sea/rules/fate/scores';
import { nameOfSeat, seatsOf, speaksFor } from '@wine-dark-sea/rules/seats/seats';
import { all, byOrder, need } from '@wine-dark-sea/rules/table/table';
import { counted, listed } from '@wine-dark-sea/rules/table/wording';
import { whereabouts } from '@wine-dark-sea/rules/voyage/phases';
import { Elegies } from '../combat/deaths';
import { Button, buttonClass } from '../look/Button';
import { ProseField } from '../look/fields';
import { Act, ActForm } from '../table/Act';
import { useDraft } from '../table/drafts';
import { OnPhones, Step, theirs, yours } from '../table/Step';
import { show } from '../table/screen';
import { useScene } from '../table/store';
import { SaveVoyage } from '../voyage/SaveVoyage';
import { Graph } from './Graph';
import { ENDINGS } from './words';

export function Crossroads() {
  const scene = useScene();
  const { seat } = odysseusOf(scene.table);
  const cue = speaksFor(scene, seat)
    ? yours('choose how his story ends.')
    : theirs(`Waiting for ${nameOfSeat(scene.table, seat)} to choose how his story ends.`);
  const footer = FATES.map((fate) => (
    <Act key={fate} rule={chooseEnding} args={{ fate }} ifAllowed>
      {ENDINGS[fate].title}
    </Act>
  ));
  return (
    <Step above={whereabouts(scene.table)} title="Both his fates arrive together" cue={cue} footer={footer}>
      <Graph />
    </Step>
  );
}

export function Ending() {
  const { table, actor } = useScene();
  const [text, setText] = useDraft('epilogue', '');
  const { title, line } = ENDINGS[need(table, 'voyage').ending ?? 'mortality'];
  const { doom } = odysseusOf(table);
  const silent = seatsOf(table).filter(({ id }) => !table.epilogue.has(id));
  const mine = silent.some(({ id }) => id === actor);
  const others = silent.length
    ? `${listed(silent.map(({ name }) => name))} may still add to the epilogue.`
    : 'The story is told.';
  return (
    <Step
      above={`${whereabouts(table)} · after ${counted(table.island.size, 'island')}`}
      title={title}
      announce={`${title}.`}
      cue={mine ? yours('add your passage to the epilogue.') : theirs(others)}
    >
      <p className="epithet centred">
        {doom?.narrator && `He is ${doom.how}. `}
        {line}
      </p>
      <Elegies />
      <section className="inset stack" aria-label="Epilogue">
        <h3 className="rubric">Epilogue</h3>
        {all(table, 'epilogue')
          .sort(byOrder)
          .map((passage) => (
            <p key={passage.id} className="story">
              <em className="muted">
                <bdi>{passage.by}</bdi>:
              </em>{' '}
              <bdi>{passage.text}</bdi>
            </p>
          ))}
        {table.epilogue.size === 0 && !mine && <p className="muted">Nobody has spoken yet.</p>}
        {mine && (
          <ActForm rule={addEpilogue} args={{ text }} drafts={['epilogue']} submit="Add to the epilogue" look="gold">
            <ProseField
              label="Your passage"
              example="What became of the ship? Who carried the news to Ithaca?"
              value={text}
              onChange={setText}
            />
          </ActForm>
        )}
      </section>
      <OnPhones>
        <Graph />
      </OnPhones>
      <div className="row centred">
        <Button look={mine ? 'plain' : 'gold'} onClick={() => show({ kind: 'epic' })}>
          Read the epic
        </Button>
        <Button onClick={() => show({ kind: 'replay' })}>Watch the replay</Button>
      </div>
      <SaveVoyage />
      <div className="row centred">
        <a href="#/" className={buttonClass('plain')}>
          Start another voyage
        </a>
      </div>
    </Step>
  );
}
