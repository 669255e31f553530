import { ABILITIES, COVERS, GROUNDS, type Terms, termsAsked, titled } from '@wine-dark-sea/rules/feats';
import { Fragment, type ReactNode } from 'react';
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
  const manners = { alone: 'One attempt', race: 'A race', pursuit: 'A pursuit' };
  const waters = { calm: 'Calm', stages: 'Bad, by stages', strength: 'Under a load' };
  const fields: Partial<Record<keyof Terms, ReactNode>> = {
    manner: choice('manner', 'Played as', ['alone', 'race', 'pursuit'], (manner) => manners[manner]),
    score: choice('score', 'Against', ['body', ...ABILITIES], titled),
    ground: choice('ground', 'Ground', ['road', 'easy', 'rough', 'broken', 'rugged'], (ground) => GROUNDS[ground]),
    water: choice('water', 'Water', ['calm', 'stages', 'strength'], (water) => waters[water]),
    cover: choice('cover', 'The target is', ['still', 'moving', 'covered'], (cover) => COVERS[cover].name),
    gap: count('gap', 'Gap in feet, or 0', 0, 100),
    difficulty: count('difficulty', 'Difficulty, 1 to 6', 1, 6),
    rating: count('rating', 'Rating, 1 to 13', 1, 13),
    rounds: count('rounds', 'Rounds', 1, 20),
    lead: count('lead', 'Quarry’s lead', 1, 200),
    escape: count('escape', 'Lead that escapes', 2, 400),
    unit: (
      <TextField
        label="Measured in"
        example="strides"
        value={terms.unit}
        onChange={(unit) => onChange({ ...terms, unit })}
      />
    ),
    running: tick('running', 'With a run-up'),
    mutual: tick('mutual', 'Both sides strike'),
    mounted: tick('mounted', 'On horseback'),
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
