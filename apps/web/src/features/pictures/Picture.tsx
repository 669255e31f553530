import { useEffect, useState } from 'react';
import { t } from '../../platform/language';
import { useTableStore } from '../../session';
import { onDemand } from '../../ui/onDemand';
import { Prose } from '../../widgets/story/Prose';
import { fetchPicture } from './fetch';
import css from './picture.module.css';

const Enlarged = onDemand(t('The picture'), () => import('./Enlarged'));

const RETRY_MS = 5000;

/** One of the table's pictures, fetched with this viewer's key. It shows nothing once the picture has been removed. */
export function Picture({ id, alt }: { id: string; alt: string }) {
  const picture = useTableStore(({ table }) => table.picture.get(id));
  const [src, setSrc] = useState<string>();
  const stands = picture !== undefined;
  useEffect(() => {
    let wanted = stands;
    let url = '';
    function load(): void {
      if (!wanted) return;
      fetchPicture(id).then(
        (blob) => {
          if (!wanted) return;
          url = URL.createObjectURL(blob);
          setSrc(url);
        },
        () => setTimeout(load, RETRY_MS),
      );
    }
    load();
    return () => {
      wanted = false;
      setSrc(undefined);
      URL.revokeObjectURL(url);
    };
  }, [id, stands]);
  if (!picture) return null;
  const { width, height } = picture;
  // Dragged and let go, a picture would be taken for a new one.
  return (
    <img className={css.picture} src={src} alt={alt} draggable={false} style={{ width, aspectRatio: width / height }} />
  );
}

/** A handout as the chronicle shows it. */
export function Handout({ picture, caption }: { picture: string; caption: string }) {
  const record = useTableStore(({ table }) => table.picture.get(picture));
  const [enlarged, setEnlarged] = useState(false);
  if (!record) return null;
  const name = caption || t('A picture of the island');
  return (
    <figure className={css.handout}>
      <button
        type="button"
        aria-label={t('Enlarge: {name}', { name })}
        style={{ width: `calc(var(--tall, 180px) * ${record.width / record.height})` }}
        onClick={() => setEnlarged(true)}
      >
        <Picture id={picture} alt={name} />
      </button>
      {caption && (
        <figcaption>
          <Prose text={caption} />
        </figcaption>
      )}

      {enlarged && (
        <Enlarged picture={record} onClose={() => setEnlarged(false)}>
          <Picture id={picture} alt={name} />
        </Enlarged>
      )}
    </figure>
  );
}
