import { setLink } from '@wine-dark-sea/rules/features';
import { rich, t } from '../../platform/language';
import { isLocal } from '../../platform/saved-seats';
import { closeOverlay, show, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { CrowdSwitch } from '../crowd/CrowdSwitch';
import { useLinks } from './links';
import { MoveToServer } from './MoveToServer';
import { SharedLink } from './SharedLink';
import { StreamLinks } from './StreamLinks';

const LINKS = {
  player: {
    label: t('Player link'),
    page: 'join',
    audience: t('players'),
    meaning: t('Whoever opens it takes a seat, even in mid-voyage.'),
    warning: t('The old link stops working. Those who are seated keep their seats.'),
  },
  spectator: {
    label: t('Spectator link'),
    page: 'watch',
    audience: t('spectators'),
    meaning: t('Whoever opens it sees all that is public, and can change nothing.'),
    warning: t('The old link stops working, and everyone who is watching is cut off.'),
  },
  book: {
    label: t('Book link'),
    page: 'book',
    audience: t('readers'),
    meaning: t('Whoever opens it can read and keep the book, and sees nothing else of the table.'),
    warning: t('The old link stops working. Copies that were downloaded stay with their readers.'),
  },
} as const;

export function Link({ link }: { link: keyof typeof LINKS }) {
  const secret = useTableStore((state) => state.table.links.get('links')?.[link]);
  const { linkTo } = useLinks();
  const { label, page, meaning, warning, audience } = LINKS[link];
  if (!secret) {
    return (
      <div className="inset spread">
        <p>
          {link === 'book'
            ? t('The keeper can open a link to the book alone.')
            : link === 'player'
              ? t('The keeper has closed the player link.')
              : t('The keeper has closed the spectator link.')}
        </p>
        <CommandButton
          rule={setLink}
          args={{ link, open: true }}
          ifAllowed
          aria-label={t('Open to {audience}', { audience })}
        >
          {t('Open')}
        </CommandButton>
      </div>
    );
  }
  const change = (open: boolean) => (
    <CommandButton
      rule={setLink}
      args={{ link, open }}
      look="quiet"
      ifAllowed
      aria-label={open ? t('Renew for {audience}', { audience }) : t('Shut for {audience}', { audience })}
      confirm={{
        question: open ? t('Renew this link?') : t('Shut this link?'),
        warning,
        yes: open ? t('Renew it') : t('Shut it'),
      }}
    >
      {open ? t('Renew') : t('Shut')}{' '}
    </CommandButton>
  );
  return (
    <SharedLink label={label} audience={audience} url={linkTo(page, secret)} meaning={meaning}>
      {change(true)}
      {change(false)}
    </SharedLink>
  );
}

export default function Invite() {
  const { local } = useLinks();
  if (useTableStore(({ id }) => isLocal(id))) return <MoveToServer />;
  return (
    <Dialog title={t('Invite friends')} onClose={closeOverlay}>
      {local && (
        <p className="warning">
          {rich(
            'These links work only on this computer. To let friends in, start the server with <code>--host 0.0.0.0</code>, open the network address that it prints, and invite them from there.',
            { code: (words) => <code style={{ whiteSpace: 'nowrap' }}>{words}</code> },
          )}
        </p>
      )}
      <Link link="player" />
      <Link link="spectator" />
      <CrowdSwitch />
      <div className="inset spread">
        <p className="muted small">{t('All in one room? Put the story and the dice on a big screen.')}</p>
        <span style={{ flex: 'none' }}>
          <Button onClick={() => show({ kind: 'tv' })}>{t('Show on a TV')}</Button>
        </span>
      </div>
      <StreamLinks />
    </Dialog>
  );
}
