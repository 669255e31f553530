export default function Epic(_props: { island?: string; searching?: boolean }) {
  return null;
}
