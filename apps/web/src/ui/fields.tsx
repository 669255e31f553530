import { type KeyboardEvent, type ReactNode, useId, useLayoutEffect } from 'react';
import { asWritten } from '../platform/language';
import css from './controls.module.css';
import { useUninterrupted } from './typing';

type Labelled = { label: string; unlabelled?: boolean };
type TextProps = Labelled & { value: string; onChange(value: string): void; example?: string };

export function Field({ label, unlabelled, children }: Labelled & { children(id: string): ReactNode }) {
  const id = useId();
  return (
    <div className={css.field}>
      <label htmlFor={id} className={unlabelled ? 'unseen' : undefined}>
        {label}
      </label>
      {children(id)}
    </div>
  );
}

export function TextField({ value, onChange, example, ...labelled }: TextProps) {
  const field = useUninterrupted<HTMLInputElement>(onChange);
  return (
    <Field {...labelled}>
      {(id) => (
        <input
          id={id}
          ref={field}
          {...asWritten()}
          autoComplete="off"
          value={value}
          placeholder={example}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

/** Ctrl+Enter sends the form. With `enterSends`, Enter does, and Shift+Enter breaks the line. */
export function ProseField({
  value,
  onChange,
  example,
  brief,
  enterSends,
  ...labelled
}: TextProps & { brief?: boolean; enterSends?: boolean }) {
  const field = useUninterrupted<HTMLTextAreaElement>(onChange);
  useLayoutEffect(() => {
    const box = field.current;
    // Safari before 26.2 and Firefox before 152 do not fit a box to its words.
    if (!box || CSS.supports('field-sizing', 'content')) return;
    box.style.height = '';
    if (value) box.style.height = `${box.scrollHeight + 2}px`;
  }, [field, value]);
  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    const sends = event.ctrlKey || event.metaKey || (enterSends && !event.shiftKey);
    if (event.key !== 'Enter' || event.altKey || !sends) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
  return (
    <Field {...labelled}>
      {(id) => (
        <textarea
          id={id}
          ref={field}
          {...asWritten()}
          enterKeyHint={enterSends ? 'send' : undefined}
          rows={brief ? 1 : 3}
          style={brief ? undefined : { minHeight: 68 }}
          value={value}
          placeholder={example}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={onKeyDown}
        />
      )}
    </Field>
  );
}

type ChoiceProps<Value> = Labelled & {
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange(value: Value): void;
};

export function Choice<Value extends string>({ value, options, onChange, ...labelled }: ChoiceProps<Value>) {
  return (
    <Field {...labelled}>
      {(id) => (
        <select
          id={id}
          value={value}
          onChange={(event) => {
            const option = options[event.target.selectedIndex];
            if (option) onChange(option.value);
          }}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

type TickProps = { checked: boolean; onChange(checked: boolean): void; radio?: string; children: ReactNode };

/** A checkbox, or with `radio` one of the group of that name. */
export function Tick({ checked, onChange, radio, children }: TickProps) {
  return (
    <label className={css.tick}>
      <input
        type={radio ? 'radio' : 'checkbox'}
        name={radio}
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

export function Stepper({ value, less, more }: { value: ReactNode; less: ReactNode; more: ReactNode }) {
  return (
    <span className={css.stepper}>
      {less}
      <span>{value}</span>
      {more}
    </span>
  );
}

type FoldProps = { title: string; open?: boolean; onOpen?(): void; children: ReactNode };

export function Fold({ title, open, onOpen, children }: FoldProps) {
  return (
    <details className={css.fold} open={open} onToggle={(event) => event.currentTarget.open && onOpen?.()}>
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}

/** Puts the caret after the words of the first field within. */
export function focusAtEnd(within: HTMLElement | null): void {
  const field = within?.querySelector<HTMLInputElement | HTMLTextAreaElement>('input:not([type]), textarea');
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
}
