import { useTableStore } from '../../session';
import { SOURCES } from '../../text/sources';
import { Fold } from '../../ui/fields';
import { useLinks } from './links';
import { SharedLink } from './SharedLink';

export function StreamLinks() {
  const secret = useTableStore((state) => state.table.links.get('links')?.spectator);
  const { linkTo } = useLinks();
  if (!secret) return null;
  const url = linkTo('overlay', secret);
  return (
    <Fold title="Streaming the game?">
      <p className="muted small">
        In OBS, add a Browser source for the whole overlay, or one for each part that you want. All have a clear
        background, and are renewed and shut with the spectators’ link.
      </p>
      <SharedLink
        label="Overlay link"
        audience="a stream"
        url={url}
        scanned={false}
        meaning="The story, the conflict and the scores together. 1920 wide and 1080 high."
      />
      {Object.entries(SOURCES).map(([source, { name, shows, width, height }]) => (
        <SharedLink
          key={source}
          label={`${name} source`}
          audience={`a stream’s ${source}`}
          url={`${url}/${source}`}
          scanned={false}
          meaning={`${shows}. ${width} wide and ${height} high.`}
        />
      ))}
    </Fold>
  );
}
