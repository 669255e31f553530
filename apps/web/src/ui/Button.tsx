import type { ComponentProps } from 'react';
import css from './controls.module.css';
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

export function Button({ look = 'plain', blocked, single, onClick, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      {...rest}
      className={buttonClass(look)}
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
}
