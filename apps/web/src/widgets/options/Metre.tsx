import { type EpithetText, languageOf, need, type Table, type Trait } from '@wine-dark-sea/rules/core';
import { metreOf, syllablesOf } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Stepper } from '../../ui/fields';

export function inMetre(table: Table): boolean {
  return need(table, 'voyage').options.includes('metrical-epithets');
}

/** The rows that the epithet's length calls for, and after them the typed traits that it has no room for just now. */
export function metricalRows(table: Table, epithet: EpithetText): { rows: Trait[]; spare: Trait[] } {
  const take = (advantage: boolean, length: number) => {
    const typed = epithet.traits.filter((trait) => trait.advantage === advantage);
    return Array.from({ length }, (_, index) => typed[index] ?? { text: '', advantage });
  };
  const rows = [...take(true, metreOf(epithet, languageOf(table)).advantages), ...take(false, 1)];
  return { rows, spare: epithet.traits.filter((trait) => !rows.includes(trait)) };
}

/** The proposed count of syllables, which the player can correct. */
export function Syllables({ epithet, onChange }: { epithet: EpithetText; onChange(epithet: EpithetText): void }) {
  const language = languageOf(useRuleContext().table);
  const syllables = syllablesOf(epithet, language);
  if (!epithet.words.trim() || syllables === undefined) return null;
  const count = Math.max(1, syllables);
  const { length, advantages } = metreOf(epithet, language);
  const step = (by: number, label: string) => (
    <Button
      aria-label={label}
      blocked={count + by < 1 ? t('An epithet has at least one syllable.') : null}
      onClick={() => onChange({ ...epithet, syllables: count + by })}
    >
      {by > 0 ? '+' : '−'}
    </Button>
  );
  return (
    <div className="spread">
      <p className="muted small">
        {length === 'short'
          ? t(
              '{count, plural, one {# syllable} other {# syllables}}, so it is short: {advantages, plural, one {# advantage} other {# advantages}} and one disadvantage.',
              { count, advantages },
            )
          : length === 'medium'
            ? t(
                '{count, plural, one {# syllable} other {# syllables}}, so it is medium: {advantages, plural, one {# advantage} other {# advantages}} and one disadvantage.',
                { count, advantages },
              )
            : t(
                '{count, plural, one {# syllable} other {# syllables}}, so it is long: {advantages, plural, one {# advantage} other {# advantages}} and one disadvantage.',
                { count, advantages },
              )}
      </p>
      <Stepper value={count} less={step(-1, t('Fewer syllables'))} more={step(1, t('More syllables'))} />
    </div>
  );
}
