import { setLink } from '@wine-dark-sea/rules/features';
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
    label: 'Player link',
    page: 'join',
    meaning: 'Whoever opens it takes a seat, even in mid-voyage.',
    warning: 'The old link stops working. Those who are seated keep their seats.',
  },
  spectator: {
    label: 'Spectator link',
    page: 'watch',
    meaning: 'Whoever opens it sees all that is public, and can change nothing.',
    warning: 'The old link stops working, and everyone who is watching is cut off.',
  },
  book: {
    label: 'Book link',
    page: 'book',
    meaning: 'Whoever opens it can read and keep the book, and sees nothing else of the table.',
    warning: 'The old link stops working. Copies that were downloaded stay with their readers.',
  },
} as const;

export function Link({ link }: { link: keyof typeof LINKS }) {
  const secret = useTableStore((state) => state.table.links.get('links')?.[link]);
  const { linkTo } = useLinks();
  const { label, page, meaning, warning } = LINKS[link];
  const audience = link === 'book' ? 'readers' : `${link}s`;
  if (!secret) {
    return (
      <div className="inset spread">
        <p>
          {link === 'book'
            ? 'The keeper can open a link to the book alone.'
            : `The keeper has closed the ${link} link.`}
        </p>
        <CommandButton rule={setLink} args={{ link, open: true }} ifAllowed aria-label={`Open to ${audience}`}>
          Open
        </CommandButton>
      </div>
    );
  }
  const change = (verb: string, open: boolean) => (
    <CommandButton
      rule={setLink}
      args={{ link, open }}
      look="quiet"
      ifAllowed
      aria-label={`${verb} for ${audience}`}
      confirm={{ question: `${verb} this link?`, warning, yes: `${verb} it` }}
    >
      {verb}
    </CommandButton>
  );
  return (
    <SharedLink label={label} audience={audience} url={linkTo(page, secret)} meaning={meaning}>
      {change('Renew', true)}
      {change('Shut', false)}
    </SharedLink>
  );
}

export default function Invite() {
  const { local } = useLinks();
  if (useTableStore(({ id }) => isLocal(id))) return <MoveToServer />;
  return (
    <Dialog title="Invite friends" onClose={closeOverlay}>
      {local && (
        <p className="warning">
          These links work only on this computer. To let friends in, start the server with{' '}
          <code style={{ whiteSpace: 'nowrap' }}>--host 0.0.0.0</code>, open the network address that it prints, and
          invite them from there.
        </p>
      )}
      <Link link="player" />
      <Link link="spectator" />
      <CrowdSwitch />
      <div className="inset spread">
        <p className="muted small">All in one room? Put the story and the dice on a big screen.</p>
        <span style={{ flex: 'none' }}>
          <Button onClick={() => show({ kind: 'tv' })}>Show on a TV</Button>
        </span>
      </div>
      <StreamLinks />
    </Dialog>
  );
}
