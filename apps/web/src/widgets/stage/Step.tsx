import { isAlone } from '@wine-dark-sea/rules/state/seats.queries';
import { type ReactNode, useEffect, useRef } from 'react';
import { useScreen } from '../../session/screen';
import { useTableStore } from '../../session/store';
import { onDemand } from '../../ui/onDemand';
import css from './stage.module.css';

/** The one line that a viewer reads: what to do, or who is being waited for. */
export type Cue = { yours: boolean; text: string };

export function yours(text: string): Cue {
  return { yours: true, text };
}

export function theirs(text: string): Cue {
  return { yours: false, text };
}

const Guide = onDemand('The guide', () => import('../../features/solo/Guide').then((code) => code.default));

const LONG_TITLE = 60;

type Props = {
  above: ReactNode;
  title: string;
  cue: Cue;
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
export function Step({ above, title, cue, announce, footer, children }: Props) {
  const alone = useTableStore(({ table, seat }) => seat !== null && isAlone(table));
  const stage = useRef<HTMLElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const foot = useRef<HTMLDivElement>(null);

  // On a phone the page scrolls. A conflict needs all of its height, so the header gives way.
  const conflict = typeof above !== 'string';
  useEffect(() => {
    const top = stage.current?.getBoundingClientRect().top ?? 0;
    if (useScreen.getState().tab === 'Table') scrollTo(0, conflict ? scrollY + top - 4 : 0);
  }, [conflict]);

  const prompt = `${announce ? `${announce} ` : ''}${cue.yours ? 'Your move: ' : ''}${cue.text}`;
  useEffect(() => {
    useScreen.setState({ prompt, yourMove: cue.yours });
    // The control that had the focus may have gone with the last step. Someone who is typing elsewhere keeps theirs.
    if (document.activeElement !== document.body) return;
    heading.current?.focus({ preventScroll: true });
  }, [prompt, cue.yours]);
  useEffect(() => {
    if (prompt && stage.current?.offsetParent && foot.current) uncover(stage.current, foot.current);
  }, [prompt]);

  return (
    <section ref={stage} className={css.stage} aria-label="Stage">
      <div className={css.title}>
        {typeof above === 'string' ? <p className="rubric">{above}</p> : above}
        <h2 ref={heading} tabIndex={-1} dir="auto" data-long={title.length > LONG_TITLE}>
          {title}
        </h2>
        <p className={cue.yours ? undefined : 'muted'}>
          {cue.yours && <strong>Your move: </strong>}
          {cue.text}
        </p>
      </div>
      {alone && <Guide />}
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
