import { useState } from 'react';
import { Field } from '../../ui/fields';

type Props = { label: string; value: number; onChange(value: number): void; least?: number; most: number };

/** A whole number. The rules refuse one that is out of range in their own words, so the browser’s are kept back. */
export function Count({ label, value, onChange, least = 0, most }: Props) {
  // An emptied field counts as 0, but stays empty while it is being typed in.
  const [emptied, setEmptied] = useState(false);
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="number"
          inputMode="numeric"
          min={least}
          max={most}
          value={emptied && value === 0 ? '' : value}
          onInvalid={(event) => event.preventDefault()}
          onBlur={() => setEmptied(false)}
          onChange={({ target }) => {
            setEmptied(target.value === '');
            onChange(Number(target.value) || 0);
          }}
        />
      )}
    </Field>
  );
}
