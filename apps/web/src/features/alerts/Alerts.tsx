import { useState } from 'react';
import { usePreferences } from '../../platform/preferences';
import { closeOverlay } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { Tick } from '../../ui/fields';
import { notify } from './notify';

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
  const settings = usePreferences();
  const [trouble, setTrouble] = useState<string | null>(null);
  async function setNotify(on: boolean) {
    usePreferences.setState({ notify: on });
    const refusal = on ? await allowNotifications() : null;
    setTrouble(refusal);
    if (refusal) usePreferences.setState({ notify: false });
  }
  return (
    <Dialog title="Alerts and tips" onClose={closeOverlay}>
      <p className="muted">
        When the table waits for you, the tab’s title says so, and with sound on you hear the lyre.
      </p>
      <Tick checked={settings.notify} onChange={(on) => void setNotify(on)}>
        Show a notification, if you are in another window
      </Tick>
      <Tick checked={settings.lessons} onChange={(lessons) => usePreferences.setState({ lessons })}>
        Show tips on a voyage’s first island
      </Tick>
      {trouble && (
        <p role="alert" className="warning">
          {trouble}
        </p>
      )}
    </Dialog>
  );
}
