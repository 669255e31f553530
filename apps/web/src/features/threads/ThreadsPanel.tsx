import { openThreads } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { show, useIsPlayer, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Prose } from '../../widgets/story/Prose';
import { Panel } from '../crew/Roster';

export function ThreadsPanel() {
  const threads = openThreads(useRuleContext().table);
  const open = (
    <Button look="quiet" aria-label={t('Open the threads')} onClick={() => show({ kind: 'threads' })}>
      {useIsPlayer() && threads.length === 0 ? t('Add') : t('Open')}
    </Button>
  );
  return (
    <Panel title={t('Threads')} action={open}>
      {threads.length === 0 && <p className="muted small">{t('No oath, curse, debt or enemy follows the ship.')}</p>}
      {threads.map(({ id, words }) => (
        <p key={id} className="epithet">
          <Prose text={words} />
        </p>
      ))}
    </Panel>
  );
}
