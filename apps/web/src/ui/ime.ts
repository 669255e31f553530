/** What a browser reports for any key that an input method has taken. */
const TAKEN_BY_INPUT_METHOD = 229;

/**
 * The Enter that confirms a Japanese word, or the Escape that drops it, is no command to the page. Safari ends the
 * composition first, so there only the key's code tells.
 */
export function ignoreComposingKeys(): void {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    if (!event.isComposing && event.keyCode !== TAKEN_BY_INPUT_METHOD) return;
    event.stopPropagation();
    if (!event.isComposing) event.preventDefault();
  }
  addEventListener('keydown', onKeyDown, true);
}
