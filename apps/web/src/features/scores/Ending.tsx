import { all, byOrder, counted, FATES, need, odysseusOf, whereabouts } from '@wine-dark-sea/rules/core';
import { addEpilogue, chooseEnding, movesOf } from '@wine-dark-sea/rules/features';
import { show, useDraft, useRuleContext } from '../../session';
import { ENDINGS } from '../../text/scores';
import { Button, buttonClass } from '../../ui/Button';
import { ProseField } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { Graph } from '../../widgets/scores/Graph';
import { SaveVoyage } from '../../widgets/seats/SaveVoyage';
import { OnPhones, Step } from '../../widgets/stage/Step';
import { OpenInvocations } from '../chronicle/Invocations';

export function Crossroads() {
  const { table } = useRuleContext();
  const footer = FATES.map((fate) => (
    <CommandButton key={fate} rule={chooseEnding} args={{ fate }} ifAllowed>
      {ENDINGS[fate].title}
    </CommandButton>
  ));
  return (
    <Step above={whereabouts(table)} title="Both his fates arrive together" footer={footer}>
      <Graph />
    </Step>
  );
}

export function Ending() {
  const ctx = useRuleContext();
  const { table } = ctx;
  const [text, setText] = useDraft('epilogue', '');
  const { title, line } = ENDINGS[need(table, 'voyage').ending ?? 'mortality'];
  const { doom } = odysseusOf(table);
  const mine = movesOf(ctx).length > 0;
  return (
    <Step
      above={`${whereabouts(table)} · after ${counted(table.island.size, 'island')}`}
      title={title}
      announce={`${title}.`}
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
