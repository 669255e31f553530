import { t } from '../platform/language';
import { usePreferences } from '../platform/preferences';
import { Button } from './Button';

const THEMES = [
  [undefined, t('Automatic')],
  ['day', t('Day')],
  ['night', t('Night')],
] as const;

export function ThemeSwitch() {
  const chosen = usePreferences(({ theme }) => theme);
  return (
    <fieldset className="row" aria-label={t('Colours')}>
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
