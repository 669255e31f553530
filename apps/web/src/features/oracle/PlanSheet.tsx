import { TRIALS, type Trial, type TrialKind } from '@wine-dark-sea/rules/core';
import { quoted } from '../../session';
import { Button } from '../../ui/Button';
import { Question } from '../../ui/Dialog';
import { Choice, ProseField, TextField } from '../../ui/fields';
import { Prose } from '../../widgets/story/Prose';
import { LooseEnds } from '../threads/LooseEnds';
import { Inhabitants } from './Inhabitants';
import css from './oracle.module.css';
import { PlanPart } from './PlanPart';
import type { Drafting } from './plan-draft';
import { nameAt, TrialHeading, TrialText } from './Trial';

const oneLine = (text: string) => text.replace(/[\r\n\t]+/g, ' ');

function TrialLeaf({ plan, onChange, onReroll, kind }: Drafting & { kind: TrialKind }) {
  const trial = plan[kind];
  const change = (fields: Partial<Trial>) => onChange({ ...plan, [kind]: { ...trial, ...fields } });
  const fields = (
    <>
      <Choice
        label="Who poses it"
        value={String(trial.by)}
        options={plan.inhabitants.map((_, place) => ({ value: String(place), label: nameAt(plan, place) }))}
        onChange={(by) => change({ by: Number(by) })}
      />
      <ProseField brief label="Their goal" value={trial.goal} onChange={(goal) => change({ goal: oneLine(goal) })} />
      <ProseField
        label="The set-up, to read out"
        value={trial.note}
        onChange={(note) => change({ note: oneLine(note) })}
      />
    </>
  );
  return (
    <PlanPart
      what={`the ${kind}`}
      heading={<TrialHeading kind={kind} />}
      fields={fields}
      onReroll={() => onReroll(kind)}
    >
      <TrialText plan={plan} kind={kind} />
    </PlanPart>
  );
}

export function PlanSheet(drafting: Drafting) {
  const { plan, onChange, onReroll, onUndo, asking, keeping } = drafting;
  return (
    <div className={css.sheet}>
      <PlanPart
        what="the name"
        heading={
          <h3 className={css.name} dir="auto" aria-live="polite">
            {plan.name.trim() || 'No name yet'}
          </h3>
        }
        fields={
          <TextField label="The island’s name" value={plan.name} onChange={(name) => onChange({ ...plan, name })} />
        }
        onReroll={() => onReroll('name')}
      >
        {null}
      </PlanPart>
      <PlanPart
        what="the sight"
        heading={<h3 className="rubric">The sight</h3>}
        fields={
          <ProseField
            label="What the crew sees first"
            value={plan.text}
            onChange={(text) => onChange({ ...plan, text })}
          />
        }
        onReroll={() => onReroll('text')}
      >
        <p className="story" dir="auto">
          <em>
            <Prose text={plan.text.trim() || 'You will say it aloud.'} />
          </em>
        </p>
      </PlanPart>
      <Inhabitants {...drafting} />
      {TRIALS.map((kind) => (
        <TrialLeaf key={kind} {...drafting} kind={kind} />
      ))}
      <LooseEnds />
      <div className={`${css.foot} row`}>
        <Button onClick={() => onReroll('all')}>Reroll all</Button>
        <Button look="quiet" blocked={onUndo ? null : 'Your last change was not a reroll.'} onClick={() => onUndo?.()}>
          Undo the reroll
        </Button>
        <span className="muted small">{keeping}</span>
      </div>
      {asking && (
        <Question
          question="Replace what you wrote?"
          warning={`This takes ${quoted(asking.words)} out of the island.`}
          yes="Replace it"
          onConfirm={asking.onConfirm}
          onClose={asking.onClose}
        />
      )}
    </div>
  );
}
