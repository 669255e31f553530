export default function Safety() {
  return null;
}
