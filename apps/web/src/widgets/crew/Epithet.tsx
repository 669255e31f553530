import { type EpithetText, MAX_TRAITS, styled, type Table, type Trait } from '@wine-dark-sea/rules/core';
import { inQuotes, isolated, t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { inMetre, metricalRows, Syllables } from '../options/Metre';
import css from './crew.module.css';

const STRENGTHS = [t('tireless'), t('persuasive'), t('keen-eyed'), t('patient')];

export const BLANK_EPITHET: EpithetText = {
  words: '',
  place: 'before',
  traits: [
    { text: '', advantage: true },
    { text: '', advantage: false },
  ],
};

/** What a form sends. Its empty trait rows are not traits. */
export function filledIn(table: Table, epithet: EpithetText): EpithetText {
  const { words, place, syllables } = epithet;
  const typed = (traits: Trait[]) => traits.filter(({ text }) => text.trim());
  if (!inMetre(table)) return { words, place, traits: typed(epithet.traits) };
  return { words, place, ...(syllables && { syllables }), traits: typed(metricalRows(table, epithet).rows) };
}

/** Why its owner cannot use an epithet just now. */
export function whereGone(table: Table, epithet: string): string | undefined {
  const shelved = table.shelved.get(epithet);
  return shelved && (shelved.vessel ? t('bestowed on {vessel}', { vessel: shelved.vessel.name }) : t('fallen away'));
}

export function traitsOf({ traits }: EpithetText): string {
  return traits.map(({ text, advantage }) => `${advantage ? '+' : '−'}\u00a0${isolated(text)}`).join(' · ');
}

export function EpithetLine({
  name,
  epithet,
  by,
  gone,
}: {
  name: string;
  epithet: EpithetText;
  by?: string;
  gone?: string;
}) {
  return (
    <div>
      <p className="epithet">
        {gone ? <s className="muted">{styled(name, epithet)}</s> : <bdi>{styled(name, epithet)}</bdi>}
      </p>
      <p className="muted small">
        {gone ?? traitsOf(epithet)}
        {by && ` (${isolated(by)})`}
      </p>
    </div>
  );
}

/** One word goes before a name, and a phrase after it. */
function likelyPlace(words: string): EpithetText['place'] {
  return /\S\s+\S/.test(words) ? 'after' : 'before';
}

type Props = {
  label?: string;
  /** Leaves the words as they are. */
  traitsOnly?: boolean;
  name: string;
  epithet: EpithetText;
  example: string;
  onChange(epithet: EpithetText): void;
};

export function EpithetFields({ label = t('Epithet'), traitsOnly, name, epithet, example, onChange }: Props) {
  const { table } = useRuleContext();
  const metrical = inMetre(table);
  const { rows: traits, spare } = metrical ? metricalRows(table, epithet) : { rows: epithet.traits, spare: [] };
  const setTrait = (index: number, trait: Trait) =>
    onChange({ ...epithet, traits: [...traits.with(index, trait), ...spare] });
  const otherPlace = epithet.place === 'before' ? 'after' : 'before';
  const rows = traits.map((trait, index) => ({ trait, index, label: t('Trait {index}', { index: index + 1 }) }));
  return (
    <>
      {!traitsOnly && (
        <TextField
          label={label}
          example={example}
          value={epithet.words}
          onChange={(words) => {
            const place = likelyPlace(words) === likelyPlace(epithet.words) ? epithet.place : likelyPlace(words);
            onChange({ ...epithet, words, place, syllables: undefined });
          }}
        />
      )}
      {epithet.words.trim() && name.trim() && (
        <div className="spread">
          <p className="epithet">{inQuotes(styled(name, epithet))}</p>
          {!traitsOnly && (
            <Button look="quiet" onClick={() => onChange({ ...epithet, place: otherPlace })}>
              {otherPlace === 'after' ? t('Put it after') : t('Put it before')}
            </Button>
          )}
        </div>
      )}
      {metrical && !traitsOnly && <Syllables epithet={epithet} onChange={onChange} />}
      <div className="columns" hidden={!epithet.words.trim()}>
        {rows.map(({ trait, index, label }) => (
          <div key={label} className={css.trait}>
            <Button
              aria-label={
                trait.advantage
                  ? t('An advantage: switch the sign of number {index}', { index: index + 1 })
                  : t('A disadvantage: switch the sign of number {index}', { index: index + 1 })
              }
              blocked={metrical ? t('An epithet’s length sets the signs of its traits.') : null}
              title={t('Switch between advantage and disadvantage')}
              onClick={() => setTrait(index, { ...trait, advantage: !trait.advantage })}
            >
              {trait.advantage ? '+' : '−'}
            </Button>
            <TextField
              label={label}
              unlabelled
              example={
                trait.advantage ? t('A strength: {example}', { example: STRENGTHS[index] }) : t('A weakness: proud')
              }
              value={trait.text}
              onChange={(text) => setTrait(index, { ...trait, text })}
            />
          </div>
        ))}
        {!metrical && traits.length < MAX_TRAITS && (
          <div>
            <Button
              look="quiet"
              onClick={() => onChange({ ...epithet, traits: [...traits, { text: '', advantage: true }] })}
            >
              {t('Add a trait')}
            </Button>
          </div>
        )}
      </div>
    </>
  );
}
