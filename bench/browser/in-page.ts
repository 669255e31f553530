// Each of these runs in the page, and so can use nothing from outside itself.

// As much of the page as is used here. The DOM's own types would leak into the server's, which are checked with these.
type Found = { textContent: string; form: { requestSubmit(): void } | null; focus(): void; click(): void };
declare const document: {
  querySelector(selector: string): Found | null;
  execCommand(command: string, showsInterface: boolean, text: string): void;
};
declare const MutationObserver: new (
  listener: (changes: unknown, observer: { disconnect(): void }) => void,
) => { observe(node: typeof document, options: Record<string, boolean>): void };
declare const scheduler: { postTask<T>(task: () => T, options: object): Promise<T> };
declare function requestAnimationFrame(listener: (now: number) => void): void;
declare function addEventListener(
  type: string,
  listener: (event: { timeStamp: number }) => void,
  options: object,
): void;

/** Gives a name, or returns to its seat, the moment that is offered, so that no time is the player's own. */
export function enterAtOnce(stage: string): void {
  let asked = false;
  new MutationObserver((_, observer) => {
    const [field, seat] = [document.querySelector('form input'), document.querySelector('a[href^="#/table/"]')];
    if (!asked && field) {
      asked = true;
      requestAnimationFrame(() =>
        setTimeout(() => {
          performance.mark('asked');
          if (seat) return seat.click();
          field.focus();
          document.execCommand('insertText', false, 'East');
          setTimeout(() => field.form?.requestSubmit());
        }),
      );
    }
    if (!document.querySelector(stage)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark('seated')));
  }).observe(document, { childList: true, subtree: true });
}

/** What shows that a press has had an effect: an element, and words that it holds. */
export type Effect = { selector: string; words?: string };

/** From the next lifting of a finger until the first frame with its effect has been drawn. */
export function timeEcho({ selector, words = '' }: Effect): Promise<number> {
  let pressed = Number.NaN;
  addEventListener(
    'pointerup',
    ({ timeStamp }) => {
      pressed = timeStamp;
    },
    { capture: true, once: true },
  );
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)?.textContent.includes(words)) return;
      observer.disconnect();
      // Ahead of other tasks, since the server's answer may be waiting by then.
      const finish = { priority: 'user-blocking' };
      requestAnimationFrame(() => resolve(scheduler.postTask(() => performance.now() - pressed, finish)));
    }).observe(document, { childList: true, subtree: true, attributes: true, characterData: true });
  });
}

/** The gaps between frames, from the first on which the shields lift until the outcome has landed. */
export async function watchReveal(stage: string): Promise<number[]> {
  const gaps: number[] = [];
  let last = await new Promise<number>(requestAnimationFrame);
  for (let end = last + 20_000; last < end; ) {
    const now = await new Promise<number>(requestAnimationFrame);
    if (document.querySelector(stage)?.textContent?.includes('The shields lift')) end = now + 400;
    else if (gaps.length === 0) {
      last = now;
      continue;
    }
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}
