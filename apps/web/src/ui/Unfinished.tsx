import { useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { asWritten, t } from '../platform/language';
import { Button } from './Button';
import css from './controls.module.css';
import { Field } from './fields';
import { type Interrupted, useInterrupted } from './typing';

const finish = () => useInterrupted.setState({ words: null });

function Card({ words }: { words: Interrupted }) {
  const card = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const [caret] = useState(words.caret);
  // Before the next key arrives.
  useLayoutEffect(() => {
    card.current?.showPopover();
    field.current?.focus({ preventScroll: true });
    field.current?.setSelectionRange(caret, caret);
  }, [caret]);
  return (
    <div
      ref={card}
      popover="auto"
      className={css.unfinished}
      onToggle={({ newState }) => newState === 'closed' && finish()}
    >
      <Field label={t('The table has moved on. Finish your words here, and they are kept unsent.')}>
        {(id) => (
          <textarea
            id={id}
            ref={field}
            {...asWritten()}
            rows={2}
            value={words.text}
            onChange={({ target: { value: text } }) => {
              words.write(text);
              useInterrupted.setState({ words: { ...words, text } });
            }}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              finish();
            }}
          />
        )}
      </Field>
      <Button onClick={finish}>{t('Done')}</Button>
    </div>
  );
}

/** Stands in for a field that has gone from under someone's fingers. */
export function Unfinished() {
  const { words } = useInterrupted();
  useLayoutEffect(finish, []);
  if (!words) return null;
  // Nothing outside an open dialog can take the focus.
  return createPortal(<Card words={words} />, [...document.querySelectorAll(':modal')].at(-1) ?? document.body);
}
