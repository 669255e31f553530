import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { t } from '../../platform/language';
import { Button } from '../../ui/Button';
import { showToast } from '../../ui/Toast';
import css from './pictures.module.css';
import type { Upload } from './uploads';

type IntakeProps = {
  /** The file field's name. */
  label: string;
  /** Shown while a file is held over the page. */
  invitation: string;
  blocked: string | null;
  onFile(file: File): void;
  /** The words of the button that opens the file picker. Without them, this only explains why a drop does nothing. */
  children?: ReactNode;
};

function isTyping({ target, clipboardData }: ClipboardEvent): boolean {
  // A word processor copies a picture of the text along with the text.
  return (
    target instanceof Element && target.matches('input, textarea') && Boolean(clipboardData?.getData('text/plain'))
  );
}

/** Takes a picture from the file picker, or dropped or pasted anywhere on the page unless a dialog is in front of it. */
export function Intake({ label, invitation, blocked, onFile, children }: IntakeProps) {
  const input = useRef<HTMLInputElement>(null);
  const [hovering, setHovering] = useState(false);

  function take(files: FileList | null): void {
    const [file, another] = files ?? [];
    if (blocked) showToast(blocked);
    else if (another) showToast(t('One picture at a time, please.'));
    else if (file) onFile(file);
  }

  const onTransfer = useEffectEvent((event: DragEvent | ClipboardEvent) => {
    const front = [...document.querySelectorAll('dialog[open]')].at(-1) ?? null;
    const data = 'dataTransfer' in event ? event.dataTransfer : isTyping(event) ? null : event.clipboardData;
    if (!data?.types.includes('Files') || input.current?.closest('dialog') !== front) return;
    event.preventDefault();
    setHovering(event.type === 'dragover');
    if (event.type === 'drop' || event.type === 'paste') take(data.files);
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ['dragover', 'drop', 'paste'] as const)
      addEventListener(type, (event) => onTransfer(event), { signal });
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget === null && setHovering(false), { signal });
    return () => listening.abort();
  }, []);

  return (
    <>
      {children && (
        <Button look="quiet" blocked={blocked} onClick={() => input.current?.click()}>
          {children}
        </Button>
      )}
      <input
        ref={input}
        type="file"
        accept="image/*"
        aria-label={label}
        hidden
        onChange={({ target }) => {
          take(target.files);
          // Cleared, so that choosing the same file again is noticed.
          target.value = '';
        }}
      />
      {hovering && <p className={`night ${css.landing}`}>{blocked ?? invitation}</p>}
    </>
  );
}

export function Progress({ upload: { blob, sent, problem } }: { upload: Upload }) {
  if (problem) {
    return (
      <p role="alert" className="warning">
        {problem}
      </p>
    );
  }
  if (blob && sent === null) return null;
  return (
    <label className={css.progress}>
      {blob ? t('Sending…') : t('Scaling it down…')}
      <progress value={sent ?? undefined} />
    </label>
  );
}
