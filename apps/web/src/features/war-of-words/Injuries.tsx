import {
  closeInjury,
  type Hurt,
  hindrance,
  nameOf,
  STANCE_WORDS,
  STANCES,
  sheetOf,
} from '@wine-dark-sea/rules/war-of-words';
import { say, t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { Choice, TextField } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';

const HINDRANCES = [...STANCES, 'general' as const].map((value) => ({
  value,
  label: value === 'general' ? t('general verbs') : t('{stance} verbs', { stance: STANCE_WORDS[value] }),
}));

export function InjuryFields({ injury, onChange }: { injury: Hurt; onChange(injury: Hurt): void }) {
  return (
    <div className="columns">
      <TextField
        label={t('The injury')}
        example={t('a split lip')}
        value={injury.words}
        onChange={(words) => onChange({ ...injury, words })}
      />
      <Choice
        label={t('It takes a step from')}
        value={injury.hinders ?? 'general'}
        options={HINDRANCES}
        onChange={(hinders) => onChange({ ...injury, hinders: hinders === 'general' ? null : hinders })}
      />
    </div>
  );
}

/** The injuries of these characters, with what the GM can make of each. */
export function Injuries({ characters }: { characters: readonly string[] }) {
  const { table } = useRuleContext();
  const injuries = characters.flatMap((character) =>
    sheetOf(table, character).injuries.map((injury) => ({ character, ...injury })),
  );
  if (injuries.length === 0) return null;
  return (
    <ul className="stack" aria-label={t('Injuries')}>
      {injuries.map(({ character, id, words, hinders }) => (
        <li key={id} className="row">
          <p>
            {characters.length > 1 && <bdi>{nameOf(table, character)}: </bdi>}
            <bdi className="epithet">{words}</bdi> <span className="muted small">{say(hindrance({ hinders }))}</span>
          </p>
          <CommandButton rule={closeInjury} args={{ character, injury: id, lasting: true }} look="chip" ifAllowed>
            {t('Make it a vulnerability')}
          </CommandButton>
          <CommandButton rule={closeInjury} args={{ character, injury: id, lasting: false }} look="chip" ifAllowed>
            {t('Heal it')}
          </CommandButton>
        </li>
      ))}
    </ul>
  );
}
