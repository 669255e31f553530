import { seatsOf } from '@wine-dark-sea/rules/core';
import { listed, t } from '../../platform/language';
import { useTableStore } from '../../session';
import { useLinks } from '../seats/links';
import { QrCode } from '../seats/SharedLink';
import css from './tv.module.css';
import { useIsStale } from './useInvite';

/** While the crew gathers: who is aboard, and with `invite` the way to join them. */
export function Port({ invite }: { invite: string | null }) {
  const id = useTableStore((state) => state.id);
  const aboard = useTableStore(({ table }) => listed(seatsOf(table).map(({ name }) => name)));
  const stale = useIsStale(id, invite);
  const { linkTo, local } = useLinks();
  const url = invite && !stale && linkTo('join', invite);
  return (
    <section className={css.port} aria-label={t('The crew gathers')}>
      {url && <QrCode text={url} label={t('Join code')} />}
      <div className="stack">
        <h2>{url ? t('Scan to join the voyage') : t('The crew gathers')}</h2>
        {url && (
          <p>
            <span className="muted">{t('Or open')}</span> <span className={css.address}>{url}</span>
          </p>
        )}
        {url && local && (
          <p className="mortality small">{t('This address works only on the computer that hosts the game.')}</p>
        )}
        {stale && <p className="muted">{t('The player link has changed. For a new code, open Show on a TV again.')}</p>}
        <p className={css.aboard}>
          <span className="rubric">{t('Aboard')}</span> <bdi>{aboard}</bdi>
        </p>
      </div>
    </section>
  );
}
