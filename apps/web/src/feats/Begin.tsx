export default function Begin() {
  return null;
}
