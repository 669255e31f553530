import { usePreferences } from '../../platform/preferences';
import { openTab } from '../../session';
import { Button } from '../../ui/Button';

export function HandsetSwitch() {
  const on = usePreferences(({ handset }) => handset === true);
  function flip(): void {
    usePreferences.setState({ handset: !on });
    openTab('Story');
  }
  return (
    <div className="inset stack">
      <Button role="switch" aria-checked={on} aria-label="Dice and buttons only" onClick={flip}>
        Dice and buttons only: {on ? 'on' : 'off'}
      </Button>
      <p className="muted small">For a phone beside a TV. It hides the frieze and the story on this device.</p>
    </div>
  );
}
