import { ABILITIES, COVERS, GROUNDS, SCORE_NAMES, type Terms, termsAsked } from '@wine-dark-sea/rules/feats';
import { Fragment, type ReactNode } from 'react';
import { say, t } from '../../platform/language';
import { Choice, TextField, Tick } from '../../ui/fields';
import { Count } from './Count';
import css from './feats.module.css';

type TermOf<Value> = { [Term in keyof Terms]: Terms[Term] extends Value ? Term : never }[keyof Terms];

/** The fields for whatever this feat asks of the GM. */
export function TermFields({ terms, onChange }: { terms: Terms; onChange(terms: Terms): void }) {
  const count = (term: TermOf<number>, label: string, least: number, most: number) => (
    <Count
      label={label}
      least={least}
      most={most}
      value={terms[term]}
      onChange={(value) => onChange({ ...terms, [term]: value })}
    />
  );
  const tick = (term: TermOf<boolean>, label: string) => (
    <Tick checked={terms[term]} onChange={(value) => onChange({ ...terms, [term]: value })}>
      {label}
    </Tick>
  );
  function choice<Term extends TermOf<string>>(
    term: Term,
    label: string,
    values: readonly Terms[Term][],
    name: (value: Terms[Term]) => string,
  ) {
    const options = values.map((value) => ({ value, label: name(value) }));
    return (
      <Choice
        label={label}
        value={terms[term]}
        options={options}
        onChange={(value) => onChange({ ...terms, [term]: value })}
      />
    );
  }
  const manners = { alone: t('One attempt'), race: t('A race'), pursuit: t('A pursuit') };
  const waters = { calm: t('Calm'), stages: t('Bad, by stages'), strength: t('Under a load') };
  const fields: Partial<Record<keyof Terms, ReactNode>> = {
    manner: choice('manner', t('Played as'), ['alone', 'race', 'pursuit'], (manner) => manners[manner]),
    score: choice('score', t('Against'), ['body', ...ABILITIES], (score) => say(SCORE_NAMES[score])),
    ground: choice('ground', t('Ground'), ['road', 'easy', 'rough', 'broken', 'rugged'], (ground) =>
      say(GROUNDS[ground]),
    ),
    water: choice('water', t('Water'), ['calm', 'stages', 'strength'], (water) => waters[water]),
    cover: choice('cover', t('The target is'), ['still', 'moving', 'covered'], (cover) => say(COVERS[cover].name)),
    gap: count('gap', t('Gap in feet, or 0'), 0, 100),
    difficulty: count('difficulty', t('Difficulty, 1 to 6'), 1, 6),
    rating: count('rating', t('Rating, 1 to 13'), 1, 13),
    rounds: count('rounds', t('Rounds'), 1, 20),
    lead: count('lead', t('Quarry’s lead'), 1, 200),
    escape: count('escape', t('Lead that escapes'), 2, 400),
    unit: (
      <TextField
        label={t('Measured in')}
        example={t('strides')}
        value={terms.unit}
        onChange={(unit) => onChange({ ...terms, unit })}
      />
    ),
    running: tick('running', t('With a run-up')),
    mutual: tick('mutual', t('Both sides strike')),
    mounted: tick('mounted', t('On horseback')),
  };
  const asked = termsAsked(terms);
  if (asked.length === 0) return null;
  return (
    <div className={css.fields}>
      {asked.map((term) => (
        <Fragment key={term}>{fields[term]}</Fragment>
      ))}
    </div>
  );
}
