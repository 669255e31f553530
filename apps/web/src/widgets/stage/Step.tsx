import { createContext, type ReactNode, use, useEffect, useRef } from 'react';
import { useScreen } from '../../session';
import css from './stage.module.css';
import { usePrompt } from './usePrompt';

/** Whatever is drawn under every step's title. */
export const StepGuide = createContext<ReactNode>(null);

const LONG_TITLE = 60;

type Props = {
  above: ReactNode;
  title: string;
  /** Read out before the cue, for what the eye gets from the picture. */
  announce?: string;
  footer?: ReactNode;
  children?: ReactNode;
};

/** On a small screen, scrolls until the last element marked `data-essential` is clear of the footer. */
function uncover(stage: HTMLElement, footer: HTMLElement): void {
  const essential = [...stage.querySelectorAll<HTMLElement>('[data-essential]')].at(-1);
  if (!essential) return;
  const scroller = getComputedStyle(stage).overflowY === 'auto' ? stage : window;
  const hidden = essential.getBoundingClientRect().bottom + 10 - footer.getBoundingClientRect().top;
  if (hidden > 0) scroller.scrollBy(0, hidden);
}

/** The frame of whatever is on the stage. */
export function Step({ above, title, announce, footer, children }: Props) {
  const prompt = usePrompt();
  const stage = useRef<HTMLElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const foot = useRef<HTMLDivElement>(null);

  // On a phone the page scrolls. A conflict needs all of its height, so the header gives way.
  const conflict = typeof above !== 'string';
  useEffect(() => {
    const top = stage.current?.getBoundingClientRect().top ?? 0;
    if (useScreen.getState().tab === 'Table') scrollTo(0, conflict ? scrollY + top - 4 : 0);
  }, [conflict]);

  const announcement = `${announce ? `${announce} ` : ''}${prompt.yours ? 'Your move: ' : ''}${prompt.text}`;
  useEffect(() => {
    useScreen.setState({ announcement });
    // The control that had the focus may have gone with the last step. Someone who is typing elsewhere keeps theirs.
    if (document.activeElement !== document.body) return;
    heading.current?.focus({ preventScroll: true });
  }, [announcement]);
  useEffect(() => {
    if (announcement && stage.current?.offsetParent && foot.current) uncover(stage.current, foot.current);
  }, [announcement]);

  return (
    <section ref={stage} className={css.stage} aria-label="Stage">
      <div className={css.title}>
        {typeof above === 'string' ? <p className="rubric">{above}</p> : above}
        <h2 ref={heading} tabIndex={-1} dir="auto" data-long={title.length > LONG_TITLE}>
          {title}
        </h2>
        <p className={prompt.yours ? undefined : 'muted'}>
          {prompt.yours && <strong>Your move: </strong>}
          {prompt.text}
        </p>
      </div>
      {use(StepGuide)}
      {children}
      <div ref={foot} className={css.footer}>
        {footer}
      </div>
    </section>
  );
}

/** For what a desktop already shows beside the stage. */
export function OnPhones({ children }: { children: ReactNode }) {
  return <div className={css.latest}>{children}</div>;
}
