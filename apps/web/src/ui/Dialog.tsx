import { createContext, type ReactNode, useContext, useEffect, useId, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { t } from '../platform/language';
import { Button, type ButtonProps } from './Button';
import { useBack } from './back';
import css from './controls.module.css';
import { Foot } from './Foot';

type DialogProps = {
  title: string;
  onClose(): void;
  /** It fills the screen, and its children see to their own padding and scrolling. */
  full?: boolean;
  children: ReactNode;
};

/** What stays at hand in every dialog's header, since the page behind a dialog cannot be reached. */
export const DialogExtras = createContext<ReactNode>(null);

/** A native modal dialog, which brings its own focus trap and Escape key. */
export function Dialog({ title, onClose, full, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const atHand = useContext(DialogExtras);
  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  useBack(onClose);
  // At the page's root, so that it is in nobody's form, and is not hidden with the button that opened it.
  return createPortal(
    <dialog
      ref={dialog}
      className={full ? `${css.dialog} ${css.full}` : css.dialog}
      aria-labelledby={heading}
      onClose={(event) => event.target === dialog.current && onClose()}
      onSubmit={(event) => event.stopPropagation()}
      onPointerDown={(event) => {
        const box = dialog.current?.getBoundingClientRect();
        const { clientX: x, clientY: y, target } = event;
        if (target === dialog.current && box && (x < box.left || x > box.right || y < box.top || y > box.bottom))
          onClose();
      }}
    >
      <header className="spread">
        <h2 id={heading} dir="auto">
          {title}
        </h2>
        <Button onClick={onClose}>{t('Close')}</Button>
        {atHand}
      </header>
      <div className="stack">
        <Foot value={null}>{children}</Foot>
      </div>
    </dialog>,
    document.body,
  );
}

export type Asking = { question: string; warning: string; yes: string };

export function Question({
  question,
  warning,
  yes,
  onConfirm,
  onClose,
}: Asking & { onConfirm(): void; onClose(): void }) {
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{warning}</p>
      <div className="row">
        <Button
          look="danger"
          single
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {yes}
        </Button>
        <Button onClick={onClose}>{t('Not now')}</Button>
      </div>
    </Dialog>
  );
}

type ConfirmProps = Omit<ButtonProps, 'onClick'> &
  Asking & {
    /** Nothing would be lost just now, so it does not ask. */
    needless?: boolean;
    onConfirm(): void;
  };

/** A button that asks first. */
export function Confirm({ question, warning, yes, needless, onConfirm, ...button }: ConfirmProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => (needless ? onConfirm() : setAsking(true))} />
      {asking && <Question {...{ question, warning, yes, onConfirm }} onClose={() => setAsking(false)} />}
    </>
  );
}
