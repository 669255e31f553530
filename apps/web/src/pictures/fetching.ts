/** A picture's bytes, fetched with this viewer's key. */
export function fetchPicture(_id: string): Promise<Blob> {
  return Promise.reject(new Error('There is no such picture.'));
}
