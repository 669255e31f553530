import {
  type Action,
  alliesOf,
  type Fixes,
  nameOf,
  opponentsOf,
  type Part,
  type Stance,
  type Statement,
  sheetOf,
  usableAdverbs,
  usableVerbs,
} from '@wine-dark-sea/rules/war-of-words';
import { t } from '../../platform/language';
import { Choice, TextField } from '../../ui/fields';
import { PART_NAMES } from './SentenceBox';
import css from './sentence.module.css';
import { useWar } from './useWar';

type Option = { value: string; label: string };

/** No character has this id. */
const THING = '(thing)';

const plain = (value: string): Option => ({ value, label: value });

type PickerProps = { part: Part; value: string | null; options: Option[]; onPick(value: string | null): void };

function PartPicker({ part, value, options, onPick }: PickerProps) {
  const stray = value && !options.some((option) => option.value === value) ? [plain(value)] : [];
  return (
    <div data-part={part} data-found={value !== null}>
      <Choice
        label={PART_NAMES[part]}
        value={value ?? ''}
        options={[{ value: '', label: t('none') }, ...stray, ...options]}
        onChange={(next) => onPick(next || null)}
      />
    </div>
  );
}

type Props = { said: Statement; stance: Stance; action: Action; onFix(fixes: Fixes): void; onVerb(verb: string): void };

/** Shows each part as it was read, and sets it by hand. With nothing typed, this builds the whole action. */
export function Corrections({ said, stance, action: { parts }, onFix, onVerb }: Props) {
  const { table, war } = useWar();
  const { character, fixes } = said;
  const sheet = sheetOf(table, character);
  const others = [...opponentsOf(war, character), ...alliesOf(war, character)];
  const target = fixes.target === undefined ? parts.target : fixes.target;
  return (
    <div className={css.parts}>
      <PartPicker
        part="verb"
        value={parts.verb}
        options={usableVerbs(table, character, stance).map(({ word, sides }) => ({
          value: word,
          label: word === parts.verb ? word : `${word} (d${sides})`,
        }))}
        onPick={(verb) => (verb ? onVerb(verb) : onFix({ verb: undefined }))}
      />
      <PartPicker
        part="adverb"
        value={parts.adverb}
        options={usableAdverbs(table, character, stance).map(plain)}
        onPick={(adverb) => onFix({ adverb })}
      />
      <PartPicker
        part="target"
        value={target && (target.character ?? THING)}
        options={[
          ...others.map(({ id }) => ({ value: id, label: nameOf(table, id) })),
          { value: THING, label: t('a thing') },
        ]}
        onPick={(who) => onFix({ target: who ? { character: who === THING ? null : who, words: '' } : null })}
      />
      {target && !target.character && (
        <div data-part="target" data-found={target.words !== ''}>
          <TextField
            label={t('Which thing')}
            example={t('the gate')}
            value={target.words}
            onChange={(words) => onFix({ target: { character: null, words } })}
          />
        </div>
      )}
      <PartPicker
        part="equipment"
        value={parts.equipment}
        options={sheet.equipment.map(({ name }) => plain(name))}
        onPick={(equipment) => onFix({ equipment })}
      />
      <PartPicker
        part="relationship"
        value={parts.relationship}
        options={sheet.relationships.map(plain)}
        onPick={(relationship) => onFix({ relationship })}
      />
      <PartPicker
        part="situation"
        value={parts.situation}
        options={[t('making use of the moment'), t('under cover of the confusion'), t('from the better ground')].map(
          plain,
        )}
        onPick={(situation) => onFix({ situation })}
      />
    </div>
  );
}
