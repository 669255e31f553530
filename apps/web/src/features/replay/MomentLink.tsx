import { useId, useRef, useState } from 'react';
import { copyField } from '../../platform/clipboard';
import { t } from '../../platform/language';
import { isLocal } from '../../platform/saved-seats';
import { useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import { useLinks } from '../seats/links';
import css from './replay.module.css';

const CLOSED = t('The keeper has closed the spectator link, so there is no link to give.');

/** Copies a link that opens the replay at this entry. */
export function MomentLink({ entry }: { entry: string }) {
  const local = useTableStore(({ id }) => isLocal(id));
  // A spectator came in by that secret. A player's own is their seat's key, which must never be in the link.
  const secret = useTableStore(({ seat, secret, table }) =>
    seat === null ? secret : table.links.get('links')?.spectator,
  );
  const { linkTo } = useLinks();
  const field = useRef<HTMLInputElement>(null);
  const meaning = useId();
  const [result, setResult] = useState({ url: '', copied: false });
  if (local) return null;
  const url = secret ? `${linkTo('replay', secret)}/${entry}` : '';
  const tried = url !== '' && result.url === url;
  const byHand = tried && !result.copied;

  async function copy(button: HTMLElement) {
    const copied = await copyField(field.current);
    setResult({ url, copied });
    if (copied) button.focus();
  }

  return (
    <div className={css.link}>
      <Button
        look="quiet"
        blocked={secret ? null : CLOSED}
        aria-describedby={meaning}
        onClick={({ currentTarget }) => void copy(currentTarget)}
      >
        {t('Copy a link to this moment')}
      </Button>
      <span role="status" className="wanderlust small">
        {tried && (byHand ? t('Copy it with Ctrl+C, or a long press.') : t('Copied.'))}
      </span>
      <p id={meaning} className="muted small">
        {secret ? t('It lets its holder watch the table, as the spectator link does.') : CLOSED}
      </p>
      <div className={byHand ? css.byHand : 'unseen'}>
        <input ref={field} readOnly value={url} aria-label={t('Link to this moment')} tabIndex={byHand ? 0 : -1} />
      </div>
    </div>
  );
}
