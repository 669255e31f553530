import { t } from '../../platform/language';
import { usePreferences } from '../../platform/preferences';
import { Button } from '../../ui/Button';
import { Glyph } from '../../ui/Glyph';

export function SoundSwitch() {
  const sound = usePreferences((preferences) => preferences.sound);
  return (
    <Button
      role="switch"
      aria-checked={sound}
      title={sound ? t('Sound is on') : t('Sound is off')}
      onClick={() => usePreferences.setState({ sound: !sound })}
    >
      <Glyph
        path={`M3 8v6h3l5 4V4L6 8z${sound ? 'M14.500 8a4 4 0 0 1 0 6M17 5a8 8 0 0 1 0 12' : 'M15 8.500l5 5m0-5-5 5'}`}
      >
        {t('Sound')}
      </Glyph>
    </Button>
  );
}
