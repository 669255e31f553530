import { useState } from 'react';
import { useTableStore } from '../../session/store';

/** The value, held as it was while a live roll's shields are lifting or while it is missing. It must be stable between renders. */
export function useHeldDuringReveal<Value>(value: Value | null): Value | null {
  const lifting = useTableStore((state) => state.revealAnimation !== null);
  const [held, setHeld] = useState<Value | null>(null);
  if (lifting || value === null) return held;
  if (held !== value) setHeld(value);
  return value;
}
