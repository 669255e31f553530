import { useEffect, useState } from 'react';
import { fetchPicture } from '../pictures/fetch';

/** A picture that has been decoded, so that it takes its room at once and can be printed without waiting. */
type Plate = { bytes: Blob; image: HTMLImageElement };
export type Plates = ReadonlyMap<string, Plate>;

async function load(id: string): Promise<Plate> {
  const bytes = await fetchPicture(id);
  const image = new Image();
  image.src = URL.createObjectURL(bytes);
  await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
  return { bytes, image };
}

function shelf() {
  const loading = new Map<string, Promise<Plate | null>>();
  return {
    /** One that fails is left out, and is tried again next time. */
    async fetch(ids: readonly string[]): Promise<Plates> {
      const plates = new Map<string, Plate>();
      for (const id of ids)
        if (!loading.has(id))
          loading.set(
            id,
            load(id).catch(() => null),
          );
      for (const id of ids) {
        const plate = await loading.get(id);
        if (plate) plates.set(id, plate);
        else loading.delete(id);
      }
      return plates;
    },
    clear() {
      for (const plate of loading.values())
        void plate.then((loaded) => loaded && URL.revokeObjectURL(loaded.image.src));
      loading.clear();
    },
  };
}

/** These pictures once they have arrived, and a way to wait for them. */
export function usePlates(ids: readonly string[]): [Plates, () => Promise<Plates>] {
  const [{ fetch, clear }] = useState(shelf);
  const [plates, setPlates] = useState<Plates>(new Map());
  const wanted = ids.join(' ');
  useEffect(() => {
    let current = true;
    if (wanted) fetch(wanted.split(' ')).then((fetched) => current && setPlates(fetched));
    return () => {
      current = false;
    };
  }, [wanted, fetch]);
  useEffect(() => clear, [clear]);
  return [plates, () => fetch(ids)];
}
