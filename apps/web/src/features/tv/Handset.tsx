import { t } from '../../platform/language';
import { usePreferences } from '../../platform/preferences';
import { Button } from '../../ui/Button';

/** The way back to the story. The table's style sheet hides the story only while this is on the page. */
export default function Handset() {
  return (
    <div className="spread" style={{ paddingBottom: 8 }} data-handset>
      <p className="muted small">{t('Dice and buttons only')}</p>
      <Button onClick={() => usePreferences.setState({ handset: false })}>{t('Show the story')}</Button>
    </div>
  );
}
