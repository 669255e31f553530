import { isByPost } from '@wine-dark-sea/rules/core';
import { setAway } from '@wine-dark-sea/rules/features';
import { useState } from 'react';
import { t } from '../../platform/language';
import { closeOverlay, show, useRuleContext } from '../../session';
import { dayOf } from '../../text/times';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Field } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { PaceChoice } from '../../widgets/seats/PaceChoice';

/** They are back from the start of that day, where they are. */
function Away() {
  const { table, actor } = useRuleContext();
  const [date, setDate] = useState('');
  const until = new Date(`${date}T00:00`).getTime();
  const away = table.absence.get(actor)?.until;
  if (away)
    return (
      <div className="spread">
        <p>{t('You are away until {day}.', { day: dayOf(away) })}</p>
        <CommandButton rule={setAway} args={{ until: null }}>
          {t('I’m back')}
        </CommandButton>
      </div>
    );

  return (
    <>
      <div className="row" style={{ alignItems: 'end' }}>
        <Field label={t('Going away? The day that you are back')}>
          {(id) => <input id={id} type="date" value={date} onChange={({ target }) => setDate(target.value)} />}
        </Field>
        {until > Date.now() ? (
          <CommandButton rule={setAway} args={{ until }}>
            {t('Tell the table')}
          </CommandButton>
        ) : (
          <Button blocked={t('Pick a day after today.')}>{t('Tell the table')}</Button>
        )}
      </div>
      <p className="muted small">
        {t('Until then you get no alerts and miss no deadline, and the others can play on around you.')}
      </p>
    </>
  );
}

export default function PaceDialog() {
  const byPost = isByPost(useRuleContext().table);
  return (
    <Dialog title={t('Pace')} onClose={closeOverlay}>
      <PaceChoice />
      <p className="muted small">
        {t(
          'By post, each plays when they can, and being offline costs nothing. Whoever is late gets a reminder, and after that the Fates do the least that lets play go on.',
        )}
      </p>
      {byPost && (
        <>
          <Away />
          <div className="row">
            <Button onClick={() => show({ kind: 'alerts' })}>{t('Set up alerts')}</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
