export default function Stage() {
  return null;
}
