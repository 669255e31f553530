import { t } from '../../platform/language';
import { usePreferences } from '../../platform/preferences';
import { openTab } from '../../session';
import { Button } from '../../ui/Button';

export function HandsetSwitch() {
  const on = usePreferences(({ handset }) => handset === true);
  function flip(): void {
    usePreferences.setState({ handset: !on });
    openTab('story');
  }
  return (
    <div className="inset stack">
      <Button role="switch" aria-checked={on} aria-label={t('Dice and buttons only')} onClick={flip}>
        {on ? t('Dice and buttons only: on') : t('Dice and buttons only: off')}
      </Button>
      <p className="muted small">{t('For a phone beside a TV. It hides the frieze and the story on this device.')}</p>
    </div>
  );
}
