import {
  ACTION_COUNTS,
  type Item,
  type Lexeme,
  MAX_ITEMS,
  QUALITIES,
  type Repertoire,
  STANCES,
  type Stance,
  wordsOf,
} from '@wine-dark-sea/rules/war-of-words';
import { useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Choice, TextField, Tick } from '../../ui/fields';
import { STANCE_NAMES } from './Sign';
import css from './words.module.css';

const optionsOf = <Value extends string>(values: readonly Value[]) => values.map((value) => ({ value, label: value }));
const COUNTS = optionsOf([...new Set(ACTION_COUNTS)].map(String));
const FULL = `A sheet holds at most ${MAX_ITEMS} of those.`;

// biome-ignore-start lint/suspicious/noArrayIndexKey: a row is known only by its place while it is being typed
export function SheetFields({ sheet, onChange }: { sheet: Repertoire; onChange(sheet: Repertoire): void }) {
  const { table } = useRuleContext();
  const { actions, verbs, adverbs, specialty, equipment, relationships } = sheet;
  const change = (fields: Partial<Repertoire>) => onChange({ ...sheet, ...fields });
  const listOf = (part: Lexeme['part']) =>
    [...STANCES, null].flatMap((stance) =>
      wordsOf(table, part)
        .filter((entry) => entry.stance === stance)
        .map(({ word }) => ({ value: word, label: `${word} (${stance ?? 'general'})` })),
    );
  /** Trades with a stance that has that count, so that the four are always shared out. */
  function give(stance: Stance, count: number) {
    const other = STANCES.find((one) => actions[one] === count) ?? stance;
    change({ actions: { ...actions, [other]: actions[stance], [stance]: count } });
  }
  const mend = (place: number, item: Item) => change({ equipment: equipment.with(place, item) });

  return (
    <>
      <fieldset className={css.counts}>
        <legend className="rubric">Actions in each stance</legend>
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
        <legend className="rubric">Known words</legend>
        {verbs.map((verb, place) => (
          <Choice
            key={place}
            label={`Verb ${place + 1}`}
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
            label={`Adverb ${place + 1}`}
            value={adverb}
            options={listOf('adverb')}
            onChange={(word) => change({ adverbs: adverbs.with(place, word) })}
          />
        ))}
        <Choice
          label="Specialty"
          value={specialty}
          options={optionsOf([...new Set(verbs)])}
          onChange={(specialty) => change({ specialty })}
        />
      </fieldset>
      <fieldset className="stack">
        <legend className="rubric">Equipment</legend>
        {equipment.map((item, place) => (
          <div key={place} className={css.item}>
            <TextField
              label={`Item ${place + 1}`}
              example="bronze shield"
              value={item.name}
              onChange={(name) => mend(place, { ...item, name })}
            />
            <Choice
              label={`Quality of item ${place + 1}`}
              value={item.quality}
              options={optionsOf(QUALITIES)}
              onChange={(quality) => mend(place, { ...item, quality })}
            />
            <Tick checked={item.damaged} onChange={(damaged) => mend(place, { ...item, damaged })}>
              damaged
            </Tick>
            <Button
              look="quiet"
              aria-label={`Remove item ${place + 1}`}
              onClick={() => change({ equipment: equipment.toSpliced(place, 1) })}
            >
              Remove
            </Button>
          </div>
        ))}
        <div className="row">
          <Button
            look="chip"
            blocked={equipment.length >= MAX_ITEMS ? FULL : null}
            onClick={() => change({ equipment: [...equipment, { name: '', quality: 'typical', damaged: false }] })}
          >
            Add equipment
          </Button>
        </div>
      </fieldset>
      <fieldset className="stack">
        <legend className="rubric">Relationships</legend>
        {relationships.map((name, place) => (
          <div key={place} className={css.item}>
            <TextField
              label={`Relationship ${place + 1}`}
              example="Telemachus"
              value={name}
              onChange={(next) => change({ relationships: relationships.with(place, next) })}
            />
            <Button
              look="quiet"
              aria-label={`Remove relationship ${place + 1}`}
              onClick={() => change({ relationships: relationships.toSpliced(place, 1) })}
            >
              Remove
            </Button>
          </div>
        ))}
        <div className="row">
          <Button
            look="chip"
            blocked={relationships.length >= MAX_ITEMS ? FULL : null}
            onClick={() => change({ relationships: [...relationships, ''] })}
          >
            Add a relationship
          </Button>
        </div>
      </fieldset>
    </>
  );
}
// biome-ignore-end lint/suspicious/noArrayIndexKey: as above
