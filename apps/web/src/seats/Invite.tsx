import { fragmentFor, home } from '../arrival/address';
import { Dialog } from '../look/Dialog';
import { closeOverlay } from '../table/screen';
import { useTableStore } from '../table/store';
import { SharedLink } from './SharedLink';

const THIS_COMPUTER = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

export default function Invite() {
  const table = useTableStore((state) => state.id);
  const links = useTableStore((state) => state.table.links.get('links'));
  const base = new URL(useTableStore((state) => state.publicUrl) ?? home());
  return (
    <Dialog title="Invite friends" onClose={closeOverlay}>
      {THIS_COMPUTER.test(base.hostname) && (
        <p className="warning">
          These links work only on this computer. To let friends in, start the server with <code>--host 0.0.0.0</code>,
          open the network address that it prints, and invite them from there.
        </p>
      )}
      {links?.player && (
        <SharedLink label="Player link" audience="players" url={base + fragmentFor('join', table, links.player)}>
          <p className="muted small">Whoever opens it takes a seat, even in mid-voyage.</p>
        </SharedLink>
      )}
      {links?.spectator && (
        <SharedLink
          label="Spectator link"
          audience="spectators"
          url={base + fragmentFor('watch', table, links.spectator)}
        >
          <p className="muted small">Whoever opens it sees all that is public, and can change nothing.</p>
        </SharedLink>
      )}
    </Dialog>
  );
}
