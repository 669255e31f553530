import { useState } from 'react';
import { closeOverlay } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { Tick } from '../../ui/fields';
import { useAlertSettings } from './settings';
import { notify, pluck } from './signals';

/** Returns why not, or null once a first notification has been shown. */
async function allowNotifications(): Promise<string | null> {
  if (!isSecureContext)
    return 'Browsers allow notifications only over https. The sound and the tab’s title still work.';
  if (!('Notification' in window)) return 'This browser has no notifications.';
  if ((await Notification.requestPermission()) !== 'granted')
    return 'The browser has not allowed notifications. Allow them in its settings for this site, and try again.';
  const shown = notify('The Wine Dark Sea', 'You will be told like this when the table waits for you.');
  return shown ? null : 'This browser shows notifications only from installed apps.';
}

export default function Alerts() {
  const settings = useAlertSettings();
  const [trouble, setTrouble] = useState<string | null>(null);
  async function setNotify(on: boolean) {
    useAlertSettings.setState({ notify: on });
    const refusal = on ? await allowNotifications() : null;
    setTrouble(refusal);
    if (refusal) useAlertSettings.setState({ notify: false });
  }
  return (
    <Dialog title="When it is your move" onClose={closeOverlay}>
      <p className="muted">The tab’s title always says when the table waits for you. This browser can also:</p>
      <Tick
        checked={settings.sound}
        onChange={(sound) => {
          useAlertSettings.setState({ sound });
          if (sound) pluck();
        }}
      >
        Play a few notes of the lyre
      </Tick>
      <Tick checked={settings.notify} onChange={(on) => void setNotify(on)}>
        Show a notification, if you are in another window
      </Tick>
      {trouble && (
        <p role="alert" className="warning">
          {trouble}
        </p>
      )}
    </Dialog>
  );
}
