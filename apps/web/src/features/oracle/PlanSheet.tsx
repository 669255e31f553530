import { ENDINGS, FATES, MOTIFS, type Motif, type Plan } from '@wine-dark-sea/rules/core';
import type { ReactNode } from 'react';
import { asWritten, LOCALE, say, t } from '../../platform/language';
import { Button } from '../../ui/Button';
import { Choice, Fold, ProseField, TextField } from '../../ui/fields';
import { nameOfMotif } from '../../widgets/art/choose-motif';
import { Frieze } from '../../widgets/art/Frieze';
import { Prose } from '../../widgets/story/Prose';
import { BLANK_FIGURE, Inhabitants } from './Inhabitants';
import css from './oracle.module.css';
import { type Editing, Line, Lines, PlanPart, Words } from './PlanPart';
import { FollowerPart, orderOf, TrialChoice, TrialPart } from './Trials';

const LINES = {
  sign: [t('The sign'), t('What is seen at sea, a day before')],
  question: [t('The question'), t('One for the table, that makes a player invent something')],
  secret: [t('The secret'), t('As it will be read out')],
  reckoning: [t('The reckoning'), t('A question about what this place did to him')],
} as const;

function LinePart({ plan, onChange, part, children }: Editing & { part: keyof typeof LINES; children?: ReactNode }) {
  const [name, label] = LINES[part];
  const fields = (
    <>
      <Line label={label} value={plan[part]} onChange={(words) => onChange({ ...plan, [part]: words })} />
      {children}
    </>
  );
  return (
    <PlanPart what={name.toLocaleLowerCase(LOCALE)} heading={<h3 className="rubric">{name}</h3>} fields={fields}>
      <Words text={plan[part]} />
    </PlanPart>
  );
}

function Arrival({ plan, onChange, onReroll }: Editing) {
  return (
    <>
      <PlanPart
        what={t('the name')}
        heading={
          <h3 className={css.name} {...asWritten()} aria-live="polite">
            {plan.name.trim() || t('No name yet')}
          </h3>
        }
        fields={
          <TextField
            label={t('The island’s name')}
            value={plan.name}
            onChange={(name) => onChange({ ...plan, name })}
          />
        }
        onReroll={onReroll && (() => onReroll('name'))}
      >
        {null}
      </PlanPart>
      <PlanPart
        what={t('the sight')}
        heading={<h3 className="rubric">{t('The sight')}</h3>}
        fields={
          <ProseField
            label={t('What the crew sees first')}
            value={plan.text}
            onChange={(text) => onChange({ ...plan, text })}
          />
        }
        onReroll={onReroll && (() => onReroll('text'))}
      >
        <p className="story" {...asWritten()}>
          <em>
            <Prose text={plan.text.trim() || t('You will say it aloud.')} />
          </em>
        </p>
      </PlanPart>
    </>
  );
}

const PLACES = [t('On the shore'), t('On the summit'), t('Near them')];
const USUAL_FRIEZE: Motif[] = ['mountain', 'tree', 'gull'];

function FriezePart({ plan, onChange }: Editing) {
  const motifs = USUAL_FRIEZE.map((usual, place) => plan.frieze?.[place] ?? usual);
  const options = MOTIFS.map((value) => ({ value, label: nameOfMotif(value) }));
  const picture = plan.frieze && <Frieze motifs={plan.frieze} seed={plan.source ?? ''} />;
  const fields = (
    <>
      {picture}
      {motifs.map((motif, place) => (
        <Choice
          key={PLACES[place]}
          label={PLACES[place] ?? ''}
          value={motif}
          options={options}
          onChange={(next) => onChange({ ...plan, frieze: motifs.with(place, next) })}
        />
      ))}
    </>
  );
  return (
    <PlanPart what={t('the frieze')} heading={<h3 className="rubric">{t('The frieze')}</h3>} fields={fields}>
      {picture}
    </PlanPart>
  );
}

const UNWRITTEN = { goal: '', note: '', stakes: 'harm' } as const;
const NEW_FOLLOWER: Plan['follows'] = {
  ...UNWRITTEN,
  type: 'curse',
  words: '',
  after: 'danger',
  on: 'not-won',
  figure: BLANK_FIGURE,
};

/** The parts that a rolled island does without. */
function Extras({ landed, ...editing }: Editing & { landed?: boolean }) {
  const { plan, onChange } = editing;
  return (
    <>
      <LinePart {...editing} part="secret">
        <TrialChoice
          label={t('It is told after')}
          plan={plan}
          value={plan.secretAfter ?? orderOf(plan).at(-1) ?? 'danger'}
          onChange={(secretAfter) => onChange({ ...plan, secretAfter })}
        />
      </LinePart>
      <FollowerPart {...editing} />
      <LinePart {...editing} part="question" />
      <PlanPart
        what={t('the ties')}
        heading={<h3 className="rubric">{t('At a tie')}</h3>}
        fields={
          <Lines
            label={t('How the scene changes, a line for each of up to four ties')}
            value={plan.ties}
            onChange={(ties) => onChange({ ...plan, ties })}
          />
        }
      >
        <Words text={plan.ties?.join(' ')} />
      </PlanPart>
      <LinePart {...editing} part="reckoning" />
      <PlanPart
        what={t('the endings')}
        heading={<h3 className="rubric">{t('If his story ends here')}</h3>}
        fields={FATES.map((fate) => (
          <Line
            key={fate}
            label={say(ENDINGS[fate].title)}
            value={plan.ends?.[fate]}
            onChange={(words) => onChange({ ...plan, ends: { ...plan.ends, [fate]: words } })}
          />
        ))}
      >
        {FATES.map((fate) => (
          <Words key={fate} text={plan.ends?.[fate]} />
        ))}
      </PlanPart>
      {!landed && (
        <LinePart {...editing} part="sign">
          <Line
            label={t('Its mood, in a line for a GM who is choosing')}
            value={plan.pitch}
            onChange={(pitch) => onChange({ ...plan, pitch })}
          />
        </LinePart>
      )}
      {!landed && <FriezePart {...editing} />}
      <div className="row">
        {!plan.moment && (
          <Button look="quiet" onClick={() => onChange({ ...plan, moment: { ...UNWRITTEN, by: 0 } })}>
            {t('Add a mariner’s moment')}
          </Button>
        )}
        {!plan.follows && (
          <Button look="quiet" onClick={() => onChange({ ...plan, follows: NEW_FOLLOWER })}>
            {t('Add something that follows the ship')}
          </Button>
        )}
      </div>
    </>
  );
}

/** A whole plan, to read and to change. Once the ship has `landed`, the parts that have been shown are left out. */
export function PlanSheet({ landed, ...editing }: Editing & { landed?: boolean }) {
  const extras = <Extras {...editing} landed={landed} />;
  return (
    <div className={css.sheet}>
      {!landed && <Arrival {...editing} />}
      <Inhabitants {...editing} />
      {orderOf(editing.plan).map((kind) => (
        <TrialPart key={kind} {...editing} kind={kind} />
      ))}
      {editing.onReroll ? <Fold title={t('A secret, a sign and more')}>{extras}</Fold> : extras}
    </div>
  );
}
