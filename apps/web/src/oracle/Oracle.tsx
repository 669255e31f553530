export default function Oracle() {
  return null;
}
