import { LOCALE, t } from '../../platform/language';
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
    <Fold title={t('Streaming the game?')}>
      <p className="muted small">
        {t(
          'In OBS, add a Browser source for the whole overlay, or one for each part that you want. All have a clear background, and are renewed and shut with the spectators’ link.',
        )}
      </p>
      <SharedLink
        label={t('Overlay link')}
        audience={t('a stream')}
        url={url}
        scanned={false}
        meaning={t('The story, the conflict and the scores together. 1920 wide and 1080 high.')}
      />
      {Object.entries(SOURCES).map(([source, { name, shows, width, height }]) => (
        <SharedLink
          key={source}
          label={t('{name} source', { name })}
          audience={t('a stream’s {source}', { source: name.toLocaleLowerCase(LOCALE) })}
          url={`${url}/${source}`}
          scanned={false}
          meaning={t('{shows}. {width} wide and {height} high.', { shows, width, height })}
        />
      ))}
    </Fold>
  );
}
