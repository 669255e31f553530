import { isAlone } from '@wine-dark-sea/rules/core';
import { setAway } from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { say, t } from '../../platform/language';
import { usePreferences } from '../../platform/preferences';
import { show, useDraft, useRuleContext } from '../../session';
import { dayOf } from '../../text/times';
import { Button } from '../../ui/Button';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { usePrompt } from '../../widgets/stage/usePrompt';
import { useAlertSettings } from '../alerts/push';

function Notice({ text, children }: { text: string; children: ReactNode }) {
  return (
    <div className="inset spread small">
      <p style={{ flex: '1 1 10em' }}>{text}</p>
      {children}
    </div>
  );
}

/** The one thing that a player by post most needs to know, besides their move. */
export default function Notices() {
  const { table, actor } = useRuleContext();
  const { yours } = usePrompt();
  const { settings, device } = useAlertSettings();
  const notify = usePreferences((preferences) => preferences.notify);
  const [asked, setAsked] = useDraft('alerts-asked', false);
  const absence = table.absence.get(actor);
  const here = (label: string) => (
    <CommandButton rule={setAway} args={{ until: null }} look="chip">
      {label}
    </CommandButton>
  );
  const alerts = (label: string) => (
    <Button
      look="chip"
      onClick={() => {
        setAsked(true);
        show({ kind: 'alerts' });
      }}
    >
      {label}
    </Button>
  );

  if (isAlone(table)) return null;
  if (absence?.until)
    return <Notice text={t('You are away until {day}.', { day: dayOf(absence.until) })}>{here(t('I’m back'))}</Notice>;
  if (absence) return <Notice text={t('The table has gone on without you.')}>{here(t('I’m back'))}</Notice>;
  if (table.pace.get('pace')?.asleep)
    return <Notice text={t('Nobody answered, so the voyage is asleep.')}>{here(t('Wake it'))}</Notice>;
  const trouble = settings?.webhook?.trouble ?? device?.trouble;
  if (trouble)
    return (
      <Notice text={t('An alert did not get through. {reason}', { reason: say(trouble) })}>
        {alerts(t('Alerts'))}
      </Notice>
    );
  if (notify || asked || yours) return null;
  return (
    <Notice text={t('Be told when it is your move?')}>
      {alerts(t('Set up alerts'))}
      <Button look="quiet" onClick={() => setAsked(true)}>
        {t('Not now')}
      </Button>
    </Notice>
  );
}
