import { request } from '../../session/api';
import { useTableStore } from '../../session/store';

/** A picture's bytes, fetched with this viewer's key. */
export async function fetchPicture(picture: string): Promise<Blob> {
  const { id, secret } = useTableStore.getState();
  const response = await request('GET', `tables/${id}/pictures/${picture}`, secret);
  if (!response.ok) throw new Error('That picture could not be fetched.');
  return response.blob();
}
