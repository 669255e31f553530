import { usePreferences } from '../platform/preferences';
import { Button } from './Button';

const THEMES = [
  [undefined, 'Automatic'],
  ['day', 'Day'],
  ['night', 'Night'],
] as const;

export function ThemeSwitch() {
  const chosen = usePreferences(({ theme }) => theme);
  return (
    <fieldset className="row" aria-label="Colours">
      {THEMES.map(([theme, name]) => (
        <Button
          key={name}
          look="chip"
          aria-pressed={theme === chosen}
          onClick={() => usePreferences.setState({ theme })}
        >
          {name}
        </Button>
      ))}
    </fieldset>
  );
}
