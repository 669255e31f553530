import type { ReactNode } from 'react';
import { createContext, use, useEffect, useRef, useState } from 'react';
import { asWritten, t } from '../../platform/language';
import { useScreen, useTableStore } from '../../session';
import { timeOf } from '../../text/times';
import { Button } from '../../ui/Button';
import { useBack } from '../../ui/back';
import { Foot } from '../../ui/Foot';
import css from './stage.module.css';
import { usePrompt } from './usePrompt';

/** Whatever is drawn at the head of every step. */
export const StepGuide = createContext<ReactNode>(null);

const LONG_TITLE = 56;

type Props = {
  above?: ReactNode;
  title?: string;
  /** Read out once before the prompt, for what the eye gets from the picture. */
  announce?: string;
  /** In place of the rules' prompt, for a step that only this browser is at. */
  prompt?: string;
  /** The way out of such a step. Back takes it too. */
  onLeave?(): void;
  footer?: ReactNode;
  children?: ReactNode;
};

/** By post: an awaited player's own deadline, if they have one, and for the others the table's next. */
function Deadline() {
  const due = useTableStore(({ table, seat, revealAnimation }) => {
    const dues = [...table.clock.values()].flatMap(({ due }) => due ?? []);
    if (revealAnimation || table.pause.size > 0 || dues.length === 0) return null;
    const own = table.clock.get(seat ?? '');
    return own ? own.due : Math.min(...dues);
  });
  return due !== null && <span className="muted"> {t('Until {time}.', { time: timeOf(due) })}</span>;
}

/** The card at the story's foot. Its body scrolls if it must, and its foot holds the prompt and the gold button. */
export function Step({ above, title, announce = '', prompt: own, onLeave, footer, children }: Props) {
  const { yours, text } = usePrompt();
  const [foot, setFoot] = useState<HTMLElement | null>(null);
  const announced = useRef('');
  const line = own ?? (yours ? t('Your move: {text}', { text }) : text);

  useEffect(() => {
    const news = announce === announced.current ? '' : announce;
    announced.current = announce;
    useScreen.setState({ announcement: `${news} ${line}`.trim() });
  }, [announce, line]);

  // Focusing forces a layout, so it waits for the frame's own.
  useEffect(() => void requestAnimationFrame(keepFocusOnCard));
  useBack(() => onLeave?.(), onLeave !== undefined);

  return (
    <section tabIndex={-1} className={css.card} data-yours={yours || own !== undefined} aria-label={t('Stage')}>
      {/* A keyboard can scroll only what it can focus. */}
      <div className={css.body} tabIndex={title ? 0 : -1}>
        {use(StepGuide)}
        {title && (
          <div className={css.title}>
            {above && <p className="muted small">{above}</p>}
            <h2 {...asWritten()} data-long={title.length > LONG_TITLE}>
              {title}
            </h2>
          </div>
        )}
        {foot && <Foot value={foot}>{children}</Foot>}
      </div>
      <div className={css.foot}>
        <p className={yours || own ? undefined : 'muted'}>
          {yours && !own && <strong>{t('Your move:')} </strong>}
          {own ?? text}
          {!own && <Deadline />}
        </p>
        {onLeave && (
          <Button look="quiet" onClick={onLeave}>
            {t('Never mind')}
          </Button>
        )}
        <div ref={setFoot} className={css.actions}>
          {footer}
        </div>
      </div>
    </section>
  );
}

/** The control that had the focus may have gone. Someone who is typing elsewhere keeps theirs. */
function keepFocusOnCard(): void {
  if (document.activeElement === document.body)
    document.querySelector<HTMLElement>(`.${css.card}`)?.focus({ preventScroll: true });
}
