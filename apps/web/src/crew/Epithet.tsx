import { styled } from '@wine-dark-sea/rules/crew/characters';
import { type EpithetText, MAX_TRAITS, type Trait } from '@wine-dark-sea/rules/crew/records';
import { isolated } from '@wine-dark-sea/rules/table/wording';
import { Button } from '../look/Button';
import { Choice, TextField } from '../look/fields';
import css from './crew.module.css';

export const BLANK_EPITHET: EpithetText = {
  words: '',
  place: 'before',
  traits: [
    { text: '', advantage: true },
    { text: '', advantage: false },
  ],
};

/** A form's empty trait rows are not traits. */
export function filledIn(epithet: EpithetText): EpithetText {
  return { words: epithet.words, place: epithet.place, traits: epithet.traits.filter(({ text }) => text.trim()) };
}

export function traitsOf({ traits }: EpithetText): string {
  return traits.map(({ text, advantage }) => `${advantage ? '+' : '−'}\u00a0${isolated(text)}`).join(' · ');
}

export function EpithetLine({ name, epithet, by }: { name: string; epithet: EpithetText; by?: string }) {
  return (
    <div>
      <p className="epithet">
        <bdi>{styled(name, epithet)}</bdi>
      </p>
      <p className="muted small">
        {traitsOf(epithet)}
        {by && ` (${isolated(by)})`}
      </p>
    </div>
  );
}

type Props = {
  label?: string;
  name: string;
  epithet: EpithetText;
  example: string;
  onChange(epithet: EpithetText): void;
};

export function EpithetFields({ label = 'Epithet', name, epithet, example, onChange }: Props) {
  const { traits } = epithet;
  const setTrait = (index: number, trait: Trait) => onChange({ ...epithet, traits: traits.with(index, trait) });
  const rows = traits.map((trait, index) => ({ trait, index, label: `Trait ${index + 1}` }));
  return (
    <>
      <div className={css.naming}>
        <TextField
          label={label}
          example={example}
          value={epithet.words}
          onChange={(words) => onChange({ ...epithet, words })}
        />
        <Choice
          label="Position"
          value={epithet.place}
          options={[
            { value: 'before', label: 'before name' },
            { value: 'after', label: 'after name' },
          ]}
          onChange={(place) => onChange({ ...epithet, place })}
        />
      </div>
      {epithet.words.trim() && name.trim() && <p className="epithet">“{styled(name, epithet)}”</p>}
      <div className="columns">
        {rows.map(({ trait, index, label }) => (
          <div key={label} className={css.trait}>
            <Button
              aria-label={`${trait.advantage ? 'An advantage' : 'A disadvantage'}: switch the sign of number ${index + 1}`}
              title="Switch between advantage and disadvantage"
              onClick={() => setTrait(index, { ...trait, advantage: !trait.advantage })}
            >
              {trait.advantage ? '+' : '−'}
            </Button>
            <TextField
              label={label}
              unlabelled
              example={trait.advantage ? 'A strength: tireless' : 'A weakness: proud'}
              value={trait.text}
              onChange={(text) => setTrait(index, { ...trait, text })}
            />
          </div>
        ))}
        {traits.length < MAX_TRAITS && (
          <div>
            <Button
              look="quiet"
              onClick={() => onChange({ ...epithet, traits: [...traits, { text: '', advantage: true }] })}
            >
              Add a trait
            </Button>
          </div>
        )}
      </div>
    </>
  );
}
