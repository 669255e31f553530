import { useState } from 'react';
import { HAS_SERVER } from '../../platform/app';
import { t } from '../../platform/language';
import { home } from '../../platform/routes';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';

/** An installed app has no address bar, and an iPhone opens every link in Safari instead. */
export function OpenLink() {
  const [text, setText] = useState<string | null>(null);
  if (!HAS_SERVER || !matchMedia('(display-mode: standalone)').matches) return null;
  const [, address = '', fragment = ''] = /(https?:\/\/[^\s#]*)(#\/\w+\/[\w-]+\/[\w-]+)/.exec(text ?? '') ?? [];
  const elsewhere =
    !address.startsWith(`${home().origin}/`) && t('That link is for another server. Open it in your browser.');

  return (
    <>
      <Button look="quiet" onClick={() => setText('')}>
        {t('Open a link')}
      </Button>
      {text !== null && (
        <Dialog title={t('Open a link')} onClose={() => setText(null)}>
          <TextField label={t('An invitation, or your seat link')} value={text} onChange={setText} />
          <Button
            look="gold"
            blocked={fragment ? elsewhere || null : t('Paste the whole link.')}
            onClick={() => location.assign(fragment)}
          >
            {t('Open it')}
          </Button>
        </Dialog>
      )}
    </>
  );
}
