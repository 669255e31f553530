import type { Trouble } from '@wine-dark-sea/protocol/http';
import { isKeeper } from '@wine-dark-sea/rules/core';
import { useState } from 'react';
import { say, t } from '../../platform/language';
import { usePreferences } from '../../platform/preferences';
import { isLocal } from '../../platform/saved-seats';
import { closeOverlay, useRuleContext, useTableStore } from '../../session';
import { timeOf } from '../../text/times';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TextField, Tick } from '../../ui/fields';
import { askAlerts, refreshAlerts, stopPush, useAlertSettings } from './push';

/** Returns why not, or null. */
async function allowNotifications(): Promise<string | null> {
  if (!isSecureContext)
    return t('Browsers allow alerts only over https. The sound, the tab’s title and a chat service still work.');
  if (!('Notification' in window))
    return t(
      'This browser has no alerts. On an iPhone, press Share and then Add to Home Screen, and turn them on in that app.',
    );
  const granted = (await Notification.requestPermission()) === 'granted';
  return granted
    ? null
    : t('The browser has not allowed alerts. Allow them in its settings for this site, and try again.');
}

/** What came of the last press, or else how alerts last failed. */
function Outcome({ text, trouble }: { text: string | null; trouble?: Trouble | null }) {
  const failure =
    trouble &&
    (trouble.ended
      ? t('An alert failed ({time}). {reason} No more are sent there.', {
          time: timeOf(trouble.at),
          reason: say(trouble),
        })
      : t('An alert failed ({time}). {reason}', { time: timeOf(trouble.at), reason: say(trouble) }));
  return (
    <p role="status" className={failure || text ? 'inset small' : 'unseen'}>
      {text ?? failure}
    </p>
  );
}

/** Makes one request, and shows what came of it. */
function useAsking() {
  const [outcome, setOutcome] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  async function ask(done: string | null, ...request: Parameters<typeof askAlerts>): Promise<void> {
    if (busy) return;
    setBusy(true);
    const answer = await askAlerts(...request);
    await refreshAlerts();
    setOutcome(answer.ok ? done : say(answer));
    setBusy(false);
  }
  return { outcome, setOutcome, busy, ask };
}

function ThisDevice() {
  const notify = usePreferences((preferences) => preferences.notify);
  const { endpoint, device, problem } = useAlertSettings();
  const { outcome, setOutcome, busy, ask } = useAsking();

  async function setNotify(on: boolean) {
    usePreferences.setState({ notify: on });
    const refusal = on ? await allowNotifications() : null;
    setOutcome(refusal);
    if (refusal) usePreferences.setState({ notify: false });
    if (!on) await stopPush();
    await refreshAlerts();
  }

  return (
    <section className="stack" aria-label={t('This device')}>
      <div className="spread">
        <Tick checked={notify} onChange={(on) => void setNotify(on)}>
          {t('Alert this device when it is my move')}
        </Tick>
        {endpoint && (
          <Button
            aria-busy={busy}
            onClick={() => void ask(t('Sent. It should arrive in a moment.'), 'POST', 'push/test', { endpoint })}
          >
            {t('Test this device')}
          </Button>
        )}
      </div>
      <p className="muted small">
        {t('By post, that works with the tab closed. At a live table, it works while you are in another window.')}
      </p>
      <Outcome text={outcome ?? problem} trouble={device?.trouble} />
    </section>
  );
}

function Webhook() {
  const webhook = useAlertSettings().settings?.webhook;
  const [url, setUrl] = useState('');
  const { outcome, busy, ask } = useAsking();
  const standing = webhook && !webhook.trouble?.ended;

  return (
    <form
      className="stack"
      aria-label={t('The table’s chat')}
      onSubmit={(event) => {
        event.preventDefault();
        void ask(null, 'PUT', 'webhook', { url });
      }}
    >
      <h3 className="rubric">{t('The table’s chat')}</h3>
      {standing ? (
        <p>{t('By post, each move is announced at {host}.', { host: webhook.host })}</p>
      ) : (
        <>
          <TextField
            label={t('A Discord or Slack webhook, or an ntfy topic')}
            example="https://ntfy.sh/our-voyage"
            value={url}
            onChange={setUrl}
          />
          <p className="muted small">
            {t(
              'By post, it is told the voyage’s name or place, who is awaited and for what, and nothing else of the story.',
            )}
          </p>
        </>
      )}
      <div className="row">
        {standing ? (
          <Button
            key="test"
            aria-busy={busy}
            onClick={() => void ask(t('Sent. Look in the chat.'), 'POST', 'webhook/test')}
          >
            {t('Test the chat')}
          </Button>
        ) : (
          <Button type="submit" aria-busy={busy}>
            {t('Post there')}
          </Button>
        )}
        {webhook && (
          <Button look="quiet" onClick={() => void ask(null, 'DELETE', 'webhook')}>
            {t('Stop posting')}
          </Button>
        )}
      </div>
      <Outcome text={outcome} trouble={webhook?.trouble} />
    </form>
  );
}

export default function Alerts() {
  const lessons = usePreferences((preferences) => preferences.lessons);
  const served = useTableStore(({ id }) => !isLocal(id));
  const keeps = isKeeper(useRuleContext());
  return (
    <Dialog title={t('Alerts and tips')} onClose={closeOverlay}>
      {served && <ThisDevice />}
      <Tick checked={lessons} onChange={(lessons) => usePreferences.setState({ lessons })}>
        {t('Show tips on a voyage’s first island')}
      </Tick>
      {served && keeps && <Webhook />}
    </Dialog>
  );
}
