import { BASE_DICE, STATUS_NAMES, STATUSES, type Status } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { Choice, TextField } from '../../ui/fields';

type Naming = { name: string; status: Status };

export function FigureFields<T extends Naming>({ sheet, onChange }: { sheet: T; onChange(sheet: NoInfer<T>): void }) {
  const options = STATUSES.map((value) => {
    const { active, resisting } = BASE_DICE[value];
    return {
      value,
      label: t('{status}: acts with {active}, resists with {resisting}', {
        status: STATUS_NAMES[value],
        active,
        resisting,
      }),
    };
  });
  return (
    <div className="columns">
      <TextField
        label={t('Figure’s name')}
        example={t('The Hive Queen')}
        value={sheet.name}
        onChange={(name) => onChange({ ...sheet, name })}
      />
      <Choice
        label={t('Status, and its dice')}
        value={sheet.status}
        options={options}
        onChange={(status) => onChange({ ...sheet, status })}
      />
    </div>
  );
}
