import { BASE_DICE, STATUSES, type Status } from '@wine-dark-sea/rules/core';
import { Choice, TextField } from '../../ui/fields';

type Naming = { name: string; status: Status };

export function FigureFields<T extends Naming>({ sheet, onChange }: { sheet: T; onChange(sheet: NoInfer<T>): void }) {
  const options = STATUSES.map((value) => {
    const { active, resisting } = BASE_DICE[value];
    return { value, label: `${value}: acts with ${active}, resists with ${resisting}` };
  });
  return (
    <div className="columns">
      <TextField
        label="Figure’s name"
        example="The Hive Queen"
        value={sheet.name}
        onChange={(name) => onChange({ ...sheet, name })}
      />
      <Choice
        label="Status, and its dice"
        value={sheet.status}
        options={options}
        onChange={(status) => onChange({ ...sheet, status })}
      />
    </div>
  );
}
