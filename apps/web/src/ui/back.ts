import { useEffect, useEffectEvent } from 'react';

// Back closes whatever is in front, one layer at a time. The history holds one entry for each layer that is open.

const layers: (() => void)[] = [];

/** This page is itself going back, to drop the entries of layers that were closed by their buttons. */
let rewinding = false;

function depth(): number {
  return Number(history.state?.layers ?? 0);
}

function keepInStep(): void {
  if (rewinding) return;
  while (depth() < layers.length) history.pushState({ layers: depth() + 1 }, '');
  rewinding = depth() > layers.length;
  if (rewinding) history.go(layers.length - depth());
}

/** Goes to another page. A rewind that is under way would undo that, so it is waited for. */
export function goTo(fragment: string): void {
  if (rewinding) addEventListener('popstate', () => setTimeout(goTo, 0, fragment), { once: true });
  else location.assign(fragment);
}

export function watchBack(): void {
  addEventListener('popstate', () => {
    if (!rewinding) for (const close of layers.splice(depth()).reverse()) close();
    rewinding = false;
    setTimeout(keepInStep);
  });
  keepInStep();
}

export function useBack(onBack: () => void, open = true): void {
  const back = useEffectEvent(onBack);
  useEffect(() => {
    if (!open) return;
    const close = () => back();
    layers.push(close);
    // Later, so that a layer which takes another's place keeps its entry.
    queueMicrotask(keepInStep);
    return () => {
      if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
      setTimeout(keepInStep);
    };
  }, [open]);
}
