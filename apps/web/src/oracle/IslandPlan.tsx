export default function IslandPlan() {
  return null;
}
