import {
  type CSSProperties,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { t } from '../../platform/language';
import { layOut } from './layout';
import css from './parts.module.css';

/** About two hundred words a minute. */
const LETTER_MS = 55;
const LEAST_MS = 5000;

type Props = {
  label: string;
  className?: string;
  /** How far it is magnified while there is room. */
  most?: number;
  /** When this changes, it starts again from its first page. */
  subject?: string;
  /** Called once all that it held as its last page came up has had time to be read. */
  onRead?(): void;
  children: ReactNode;
};

/** A box that nobody can scroll. What is too long for its parent is shrunk, or turns its own pages. */
export function Panel({ label, className = '', most = 1, subject, onRead, children }: Props) {
  const view = useRef<HTMLDivElement>(null);
  const flow = useRef<HTMLDivElement>(null);
  const [pages, setPages] = useState(1);
  const [turn, setTurn] = useState({ subject, page: 0 });
  const page = turn.subject === subject && turn.page < pages ? turn.page : 0;
  if (turn.page !== page) setTurn({ subject, page });

  useLayoutEffect(() => {
    const [outer, inner] = [view.current, flow.current];
    const parent = outer?.parentElement?.parentElement;
    if (!outer || !inner || !parent) return;
    const refit = () => setPages(layOut(outer, inner, most));
    const [resizing, changing] = [new ResizeObserver(refit), new MutationObserver(refit)];
    resizing.observe(parent);
    changing.observe(inner, { subtree: true, childList: true, characterData: true, attributeFilter: ['data-spare'] });
    document.fonts.addEventListener('loadingdone', refit);
    return () => {
      resizing.disconnect();
      changing.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
    };
  }, [most]);

  const awaitReader = useEffectEvent(() => {
    const needed = [...(flow.current?.querySelectorAll(':scope > :not([data-spare="true"])') ?? [])];
    const letters = needed.reduce((sum, { textContent }) => sum + (textContent?.length ?? 0), 0);
    // The last page is half full, on average.
    const onPage = letters / Math.max(1, pages - 0.5);
    return setTimeout(
      () => {
        if (page === pages - 1) onRead?.();
        setTurn({ subject, page: page + 1 });
      },
      Math.max(LEAST_MS, onPage * LETTER_MS),
    );
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each of these starts a page's time afresh
  useEffect(() => {
    const timer = awaitReader();
    return () => clearTimeout(timer);
  }, [turn, subject, pages]);

  const style: CSSProperties & { '--page': number } = { '--page': page };
  return (
    <section className={`${css.panel} ${className}`} style={style} aria-label={label}>
      <div ref={view} className={css.view}>
        <div ref={flow} className={css.flow}>
          {children}
        </div>
      </div>
      {pages > 1 && <p className={css.page}>{t('Page {page} of {pages}', { page: page + 1, pages })}</p>}
    </section>
  );
}
