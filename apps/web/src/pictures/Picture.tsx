/** One of the table's pictures, fetched with this viewer's key. It shows nothing once the picture has been removed. */
export function Picture(_props: { id: string; alt: string }) {
  return null;
}

/** A handout as the chronicle shows it. */
export function Handout(_props: { picture: string; caption: string }) {
  return null;
}
