import type { ComponentProps } from 'react';
import css from './controls.module.css';
import { InFoot } from './Foot';
import { showToast } from './Toast';

export type Look = 'gold' | 'plain' | 'quiet' | 'chip' | 'danger';

export type ButtonProps = Omit<ComponentProps<'button'>, 'disabled' | 'className'> & {
  look?: Look;
  /** Why it cannot be used. It stays focusable, and says this when pressed. */
  blocked?: string | null;
  /** Ignores a held key and the second half of a double click, which may land on a button that has only just changed. */
  single?: boolean;
};

export function buttonClass(look: Look): string {
  return `${css.button} ${css[look] ?? ''}`;
}

// Not for translation: it is spelt as `aria-keyshortcuts` has it.
const GOLD_KEY = 'Alt+Enter';

/** The shortcut presses the gold button that is in front. */
export function watchGoldKey(): void {
  addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !event.altKey) return;
    event.preventDefault();
    const front = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const gold = front.querySelector<HTMLElement>(`[aria-keyshortcuts="${GOLD_KEY}"]`);
    // A step that has only just come on ignores the key, as it does the pointer.
    if (gold && !event.repeat && getComputedStyle(gold).pointerEvents !== 'none') gold.click();
  });
}

/** A gold button is the next step, so a card keeps it in its foot. */
export function Button({ look = 'plain', blocked, single, onClick, ...rest }: ButtonProps) {
  const button = (
    <button
      type="button"
      {...rest}
      className={buttonClass(look)}
      aria-keyshortcuts={look === 'gold' ? GOLD_KEY : undefined}
      aria-disabled={blocked ? true : undefined}
      title={blocked ?? rest.title}
      onKeyDown={(event) => {
        if (single && event.repeat && event.key === 'Enter') event.preventDefault();
        rest.onKeyDown?.(event);
      }}
      onClick={(event) => {
        // A stepper is meant to be pressed again and again.
        if (single && event.detail > 1 && !event.currentTarget.closest(`.${css.stepper}`))
          return event.preventDefault();
        if (!blocked) return onClick?.(event);
        event.preventDefault();
        showToast(blocked);
      }}
    />
  );
  // Always wrapped, so that a button which only changes its look keeps the focus.
  return <InFoot unless={look !== 'gold'}>{button}</InFoot>;
}
