import { setLink } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { fragmentFor } from '../../platform/routes';
import { closeOverlay, useIsPlayer, useTableStore } from '../../session';
import { buttonClass } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { useLinks } from '../seats/links';
import { SharedLink } from '../seats/SharedLink';
import { HandsetSwitch } from './HandsetSwitch';

export default function ShowOnTv() {
  const isPlayer = useIsPlayer();
  const table = useTableStore((state) => state.id);
  const links = useTableStore((state) => state.table.links.get('links'));
  // A spectator holds no links, but came with the very secret that a TV needs.
  const spectator = useTableStore((state) => (state.seat === null ? state.secret : links?.spectator));
  const { linkTo, local } = useLinks();
  const invite = links?.player ? `/${links.player}` : '';
  return (
    <Dialog title={t('Show on a TV')} onClose={closeOverlay}>
      <p>
        {t('The story, the faces and the dice, large enough for the whole room. It shows only what a spectator sees.')}
      </p>
      {spectator ? (
        <>
          <div className="row">
            <a
              className={buttonClass('gold')}
              href={fragmentFor('tv', table, spectator) + invite}
              aria-keyshortcuts="Alt+Enter"
              target="_blank"
              rel="noreferrer"
            >
              {t('Open it here')}
            </a>
            <p className="muted small">{t('In a new tab, to cast or to drag to the TV.')}</p>
          </div>
          <SharedLink
            label={t('TV link')}
            audience={t('a TV')}
            url={linkTo('tv', spectator) + invite}
            meaning={
              invite
                ? t(
                    'Open this on another device. It shows the join code while the crew gathers, so whoever has it can take a seat.',
                  )
                : t('Open this on another device.')
            }
          />
          {local && <p className="warning">{t('This link works only on this computer.')}</p>}
        </>
      ) : (
        <div className="inset spread">
          <p>{t('A TV needs the spectator link, which the keeper has closed.')}</p>
          <CommandButton
            rule={setLink}
            args={{ link: 'spectator', open: true }}
            ifAllowed
            aria-label={t('Open to spectators')}
          >
            {t('Open')}
          </CommandButton>
        </div>
      )}
      {isPlayer && <HandsetSwitch />}
    </Dialog>
  );
}
