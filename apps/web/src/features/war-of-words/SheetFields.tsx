import {
  ACTION_COUNTS,
  type Item,
  type Lexeme,
  MAX_ITEMS,
  QUALITIES,
  QUALITY_NAMES,
  type Repertoire,
  STANCE_WORDS,
  STANCES,
  type Stance,
  wordsOf,
} from '@wine-dark-sea/rules/war-of-words';
import type { ReactNode } from 'react';
import { say, t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Choice, TextField, Tick } from '../../ui/fields';
import { STANCE_NAMES } from './Sign';
import css from './words.module.css';

const optionsOf = <Value extends string>(values: readonly Value[]) => values.map((value) => ({ value, label: value }));
const COUNTS = optionsOf([...new Set(ACTION_COUNTS)].map(String));
const FULL = t('A sheet holds at most {most} of those.', { most: MAX_ITEMS });

const BLANK_ITEM: Item = { name: '', quality: 'typical', damaged: false };

type RowsProps<Row> = Record<'title' | 'what' | 'add', string> & {
  rows: Row[];
  blank: Row;
  onChange(rows: Row[]): void;
  children(row: Row, number: number, mend: (row: Row) => void): ReactNode;
};

// biome-ignore-start lint/suspicious/noArrayIndexKey: a row is known only by its place while it is being typed
function Rows<Row>({ title, what, add, rows, blank, onChange, children }: RowsProps<Row>) {
  return (
    <fieldset className="stack">
      <legend className="rubric">{title}</legend>
      {rows.map((row, place) => (
        <div key={place} className={css.item}>
          {children(row, place + 1, (next) => onChange(rows.with(place, next)))}
          <Button
            look="quiet"
            aria-label={t('Remove {what} {place}', { what, place: place + 1 })}
            onClick={() => onChange(rows.toSpliced(place, 1))}
          >
            {t('Remove')}
          </Button>
        </div>
      ))}
      <div className="row">
        <Button look="chip" blocked={rows.length >= MAX_ITEMS ? FULL : null} onClick={() => onChange([...rows, blank])}>
          {add}
        </Button>
      </div>
    </fieldset>
  );
}

export function SheetFields({ sheet, onChange }: { sheet: Repertoire; onChange(sheet: Repertoire): void }) {
  const { table } = useRuleContext();
  const { actions, verbs, adverbs, specialty, equipment, relationships } = sheet;
  const change = (fields: Partial<Repertoire>) => onChange({ ...sheet, ...fields });
  const listOf = (part: Lexeme['part']) =>
    [...STANCES, null].flatMap((stance) =>
      wordsOf(table, part)
        .filter((entry) => entry.stance === stance)
        .map(({ word }) => ({ value: word, label: `${word} (${stance ? say(STANCE_WORDS[stance]) : t('general')})` })),
    );
  /** Trades with a stance that has that count, so that the four are always shared out. */
  function give(stance: Stance, count: number) {
    const other = STANCES.find((one) => actions[one] === count) ?? stance;
    change({ actions: { ...actions, [other]: actions[stance], [stance]: count } });
  }

  return (
    <>
      <fieldset className={css.counts}>
        <legend className="rubric">{t('Actions in each stance')}</legend>
        {STANCES.map((stance) => (
          <Choice
            key={stance}
            label={STANCE_NAMES[stance]}
            value={String(actions[stance])}
            options={COUNTS}
            onChange={(count) => give(stance, Number(count))}
          />
        ))}
      </fieldset>
      <fieldset className={css.words}>
        <legend className="rubric">{t('Known words')}</legend>
        {verbs.map((verb, place) => (
          <Choice
            key={place}
            label={t('Verb {place}', { place: place + 1 })}
            value={verb}
            options={listOf('verb')}
            onChange={(word) =>
              change({ verbs: verbs.with(place, word), specialty: verb === specialty ? word : specialty })
            }
          />
        ))}
        {adverbs.map((adverb, place) => (
          <Choice
            key={`adverb ${place}`}
            label={t('Adverb {place}', { place: place + 1 })}
            value={adverb}
            options={listOf('adverb')}
            onChange={(word) => change({ adverbs: adverbs.with(place, word) })}
          />
        ))}
        <Choice
          label={t('Specialty')}
          value={specialty}
          options={optionsOf([...new Set(verbs)])}
          onChange={(specialty) => change({ specialty })}
        />
      </fieldset>
      <Rows
        title={t('Equipment')}
        what={t('item')}
        add={t('Add equipment')}
        rows={equipment}
        blank={BLANK_ITEM}
        onChange={(equipment) => change({ equipment })}
      >
        {(item, number, mend) => (
          <>
            <TextField
              label={t('Item {number}', { number })}
              example={t('bronze shield')}
              value={item.name}
              onChange={(name) => mend({ ...item, name })}
            />
            <Choice
              label={t('Quality of item {number}', { number })}
              value={item.quality}
              options={QUALITIES.map((value) => ({ value, label: say(QUALITY_NAMES[value]) }))}
              onChange={(quality) => mend({ ...item, quality })}
            />
            <Tick checked={item.damaged} onChange={(damaged) => mend({ ...item, damaged })}>
              {t('damaged')}
            </Tick>
          </>
        )}
      </Rows>
      <Rows
        title={t('Relationships')}
        what={t('relationship')}
        add={t('Add a relationship')}
        rows={relationships}
        blank=""
        onChange={(relationships) => change({ relationships })}
      >
        {(name, number, mend) => (
          <TextField
            label={t('Relationship {number}', { number })}
            example={t('Telemachus')}
            value={name}
            onChange={mend}
          />
        )}
      </Rows>
    </>
  );
}
// biome-ignore-end lint/suspicious/noArrayIndexKey: as above
