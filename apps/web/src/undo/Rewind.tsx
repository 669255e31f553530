export default function Rewind() {
  return null;
}
