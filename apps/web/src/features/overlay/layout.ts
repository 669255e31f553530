/** Text any smaller could not be read from across a room. */
const LEAST = 0.8;
const STEP = 0.05;

/**
 * Lays `flow` out in as much of `view` as it needs, and returns how many pages it takes. It is shrunk, or failing that
 * set in columns, one to a page. Its children that are `data-spare` show only in room that is left over, the last first.
 */
export function layOut(view: HTMLElement, flow: HTMLElement, most: number): number {
  view.style.height = '100000px';
  const { clientWidth: width, clientHeight: room } = view;
  if (width === 0 || room === 0) return 1;
  const children = [...flow.children].filter((child) => child instanceof HTMLElement);
  for (const child of children) child.hidden = child.dataset.spare === 'true';

  let scale = most;
  function fits(): boolean {
    flow.style.cssText = `width: ${width / scale}px; transform: scale(${scale})`;
    return flow.offsetHeight * scale <= room;
  }
  while (!fits() && scale > LEAST + STEP / 2) scale -= STEP;

  if (!fits()) {
    // With pages to turn in any case, there is no call for small print.
    flow.style.cssText = `width: ${width}px; column-width: ${width}px; height: ${room}px`;
    flow.style.transform = 'translateX(calc(var(--page) * -100%))';
    view.style.height = `${room}px`;
    return Math.max(1, Math.round(flow.scrollWidth / flow.offsetWidth));
  }
  for (const child of children.filter(({ hidden }) => hidden).reverse()) {
    child.hidden = false;
    child.hidden = !fits();
    if (child.hidden) break;
  }
  view.style.height = `${Math.ceil(flow.offsetHeight * scale)}px`;
  return 1;
}
