import {
  addGear,
  BARE_HANDS,
  described,
  gearOf,
  MAX_STRENGTH,
  type Piece,
  removeGear,
  weaponsOf,
} from '@wine-dark-sea/rules/feats';
import { say, t } from '../../platform/language';
import { useDraft, useRuleContext } from '../../session';
import { Choice, Fold, TextField } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { Count } from './Count';
import css from './feats.module.css';

type WeaponProps = { label: string; value: string | null; onChange(weapon: string | null): void };

export function WeaponChoice({ label, value, onChange }: WeaponProps) {
  const { table } = useRuleContext();
  const options = [{ ...BARE_HANDS, id: '' }, ...weaponsOf(table)].map((weapon) => ({
    value: weapon.id,
    label: say(described(weapon)),
  }));
  // One that has been removed since it was picked stays in the list, or no other could be picked in its place.
  if (value && !options.some((option) => option.value === value))
    options.push({ value, label: t('a weapon that is gone') });
  return <Choice label={label} value={value ?? ''} options={options} onChange={(weapon) => onChange(weapon || null)} />;
}

const BLANK: { type: Piece['type']; name: string; rating: number; strength: number } = {
  type: 'weapon',
  name: '',
  rating: 2,
  strength: 0,
};

/** The weapons and armour that this table has added, for any sheet to take up. */
export function TableGear() {
  const { table } = useRuleContext();
  const [draft, setDraft] = useDraft('feat-gear', BLANK);
  const { type, name, rating, strength } = draft;
  const piece: Piece = type === 'weapon' ? { type, name, damage: rating, strength } : { type, name, rating };
  return (
    <Fold title={t('Add a weapon or armour to this table')}>
      {gearOf(table)
        .filter(({ id }) => table.gear.has(id))
        .map((gear) => (
          <div key={gear.id} className="spread">
            <bdi>{say(described(gear))}</bdi>
            <CommandButton
              rule={removeGear}
              args={{ gear: gear.id }}
              look="quiet"
              aria-label={t('Remove {gear}', { gear: gear.name })}
              confirm={{
                question: t('Remove {gear}?', { gear: gear.name }),
                warning: t(
                  'No sheet at this table can use it afterwards. You can take that back until someone else acts.',
                ),
                yes: t('Remove it'),
              }}
              ifAllowed
            >
              {t('Remove')}
            </CommandButton>
          </div>
        ))}
      <CommandForm rule={addGear} args={{ piece }} drafts={['feat-gear']} submit={t('Add it')}>
        <div className={css.fields}>
          <Choice
            label={t('Kind of gear')}
            value={type}
            options={[
              { value: 'weapon', label: t('Weapon') },
              { value: 'armour', label: t('Armour') },
            ]}
            onChange={(type) => setDraft({ ...draft, type })}
          />
          <TextField
            label={t('Its name')}
            example={type === 'weapon' ? t('olive stake') : t('bronze greaves')}
            value={name}
            onChange={(name) => setDraft({ ...draft, name })}
          />
          <Count
            label={type === 'weapon' ? t('Damage') : t('Rating')}
            most={18}
            value={rating}
            onChange={(rating) => setDraft({ ...draft, rating })}
          />
          {type === 'weapon' && (
            <Count
              label={t('Strength needed')}
              most={MAX_STRENGTH}
              value={strength}
              onChange={(strength) => setDraft({ ...draft, strength })}
            />
          )}
        </div>
      </CommandForm>
    </Fold>
  );
}
