import type { Conflict } from '@wine-dark-sea/rules/conflict/records';

export default function Odds(_props: { conflict: Conflict }) {
  return null;
}
