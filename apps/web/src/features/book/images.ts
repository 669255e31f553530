import { useEffect, useState } from 'react';
import { fetchPicture } from '../pictures/fetch';

/** A picture that has been decoded, so that it takes its room at once and can be printed without waiting. */
type LoadedImage = { bytes: Blob; image: HTMLImageElement };
export type Images = ReadonlyMap<string, LoadedImage>;

async function load(id: string): Promise<LoadedImage> {
  const bytes = await fetchPicture(id);
  const image = new Image();
  image.src = URL.createObjectURL(bytes);
  await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
  return { bytes, image };
}

function storage() {
  const loading = new Map<string, Promise<LoadedImage | null>>();
  return {
    /** One that fails is left out, and is tried again next time. */
    async fetch(ids: readonly string[]): Promise<Images> {
      const images = new Map<string, LoadedImage>();
      for (const id of ids)
        if (!loading.has(id))
          loading.set(
            id,
            load(id).catch(() => null),
          );
      for (const id of ids) {
        const image = await loading.get(id);
        if (image) images.set(id, image);
        else loading.delete(id);
      }
      return images;
    },
    clear() {
      for (const image of loading.values())
        void image.then((loaded) => loaded && URL.revokeObjectURL(loaded.image.src));
      loading.clear();
    },
  };
}

/** These pictures once they have arrived, and a way to wait for them. */
export function useImages(ids: readonly string[]): [Images, () => Promise<Images>] {
  const [{ fetch, clear }] = useState(storage);
  const [images, setPlates] = useState<Images>(new Map());
  const wanted = ids.join(' ');
  useEffect(() => {
    let current = true;
    if (wanted) fetch(wanted.split(' ')).then((fetched) => current && setPlates(fetched));
    return () => {
      current = false;
    };
  }, [wanted, fetch]);
  useEffect(() => clear, [clear]);
  return [images, () => fetch(ids)];
}
