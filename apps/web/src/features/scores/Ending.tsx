import {
  all,
  byOrder,
  counted,
  FATES,
  listed,
  nameOfSeat,
  need,
  odysseusOf,
  seatsOf,
  speaksFor,
  whereabouts,
} from '@wine-dark-sea/rules/core';
import { addEpilogue, chooseEnding } from '@wine-dark-sea/rules/features';
import { useDraft } from '../../session/drafts';
import { show } from '../../session/screen';
import { useRuleContext } from '../../session/store';
import { ENDINGS } from '../../text/scores';
import { Button, buttonClass } from '../../ui/Button';
import { ProseField } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { Graph } from '../../widgets/scores/Graph';
import { SaveVoyage } from '../../widgets/seats/SaveVoyage';
import { OnPhones, Step, theirs, yours } from '../../widgets/stage/Step';
import { OpenInvocations } from '../chronicle/Invocations';

export function Crossroads() {
  const ctx = useRuleContext();
  const { seat } = odysseusOf(ctx.table);
  const prompt = speaksFor(ctx, seat)
    ? yours('choose how his story ends.')
    : theirs(`Waiting for ${nameOfSeat(ctx.table, seat)} to choose how his story ends.`);
  const footer = FATES.map((fate) => (
    <CommandButton key={fate} rule={chooseEnding} args={{ fate }} ifAllowed>
      {ENDINGS[fate].title}
    </CommandButton>
  ));
  return (
    <Step above={whereabouts(ctx.table)} title="Both his fates arrive together" prompt={prompt} footer={footer}>
      <Graph />
    </Step>
  );
}

export function Ending() {
  const { table, actor } = useRuleContext();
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
      prompt={mine ? yours('add your passage to the epilogue.') : theirs(others)}
    >
      <p className="epithet centred">
        {doom?.narrator && `He is ${doom.how}. `}
        {line}
      </p>
      <OpenInvocations />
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
          <CommandForm
            rule={addEpilogue}
            args={{ text }}
            drafts={['epilogue']}
            submit="Add to the epilogue"
            look="gold"
          >
            <ProseField
              label="Your passage"
              example="What became of the ship? Who carried the news to Ithaca?"
              value={text}
              onChange={setText}
            />
          </CommandForm>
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
