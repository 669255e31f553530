export default function Sheet(_props: { character: string }) {
  return null;
}
