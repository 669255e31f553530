import { t } from '../../platform/language';
import { usePreferences } from '../../platform/preferences';
import { Button } from '../../ui/Button';

/** The way back to the story, while a phone shows only the card. */
export function Handset() {
  return (
    <div className="spread" style={{ paddingBottom: 8 }}>
      <p className="muted small">{t('Dice and buttons only')}</p>
      <Button onClick={() => usePreferences.setState({ handset: false })}>{t('Show the story')}</Button>
    </div>
  );
}
