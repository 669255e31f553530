export default function Stream(_props: { table: string; secret: string }) {
  return null;
}
