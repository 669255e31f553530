import { useEffect, useRef } from 'react';
import { create } from 'zustand';
import css from './controls.module.css';

const useToast = create<{ toast: { text: string } | null }>(() => ({ toast: null }));

export function showToast(text: string): void {
  const toast = { text };
  useToast.setState({ toast });
  const reading = 4000 + 40 * text.length;
  setTimeout(() => useToast.getState().toast === toast && useToast.setState({ toast: null }), reading);
}

/** Says why something was refused. */
export function Toast() {
  const { toast } = useToast();
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    // As a popover it shows above an open dialog. Showing it afresh puts it above one that opened since.
    if (!toast || !element.current?.showPopover) return;
    element.current.hidePopover();
    element.current.showPopover();
  }, [toast]);
  if (!toast) return null;
  return (
    <p ref={element} popover="manual" role="alert" className={css.toast}>
      {toast.text}
    </p>
  );
}
