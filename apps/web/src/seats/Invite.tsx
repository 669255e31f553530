import { setLink } from '@wine-dark-sea/rules/seats/keeping';
import { Dialog } from '../look/Dialog';
import { Act } from '../table/Act';
import { closeOverlay } from '../table/screen';
import { useTableStore } from '../table/store';
import { useLinks } from './links';
import { SharedLink } from './SharedLink';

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
} as const;

function Link({ link }: { link: keyof typeof LINKS }) {
  const secret = useTableStore((state) => state.table.links.get('links')?.[link]);
  const { linkTo } = useLinks();
  const { label, page, meaning, warning } = LINKS[link];
  if (!secret) {
    return (
      <div className="inset spread">
        <p>The keeper has closed the {link} link.</p>
        <Act rule={setLink} args={{ link, open: true }} ifAllowed aria-label={`Open to ${link}s`}>
          Open
        </Act>
      </div>
    );
  }
  const change = (verb: string, open: boolean) => (
    <Act
      rule={setLink}
      args={{ link, open }}
      look="quiet"
      ifAllowed
      aria-label={`${verb} for ${link}s`}
      confirm={{ question: `${verb} this link?`, warning, yes: `${verb} it` }}
    >
      {verb}
    </Act>
  );
  return (
    <SharedLink label={label} audience={`${link}s`} url={linkTo(page, secret)} meaning={meaning}>
      {change('Renew', true)}
      {change('Shut', false)}
    </SharedLink>
  );
}

export default function Invite() {
  const { local } = useLinks();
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
    </Dialog>
  );
}
