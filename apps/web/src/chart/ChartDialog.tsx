export default function ChartDialog() {
  return null;
}
