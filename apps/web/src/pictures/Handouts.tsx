export default function Handouts() {
  return null;
}
