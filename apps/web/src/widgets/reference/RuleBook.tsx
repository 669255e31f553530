import { type ComponentProps, memo, useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { LANGUAGE, t } from '../../platform/language';
import { Choice, TextField } from '../../ui/fields';
import { bestPassage, marking } from './marking';
import css from './RuleBook.module.css';
import { type Hit, searchRules } from './search';
import { INTRODUCTION, SECTIONS, type Section, sectionFor } from './sections';

const WHOLE_BOOK: Hit[] = SECTIONS.map((section) => ({ section, terms: [] }));

function Emphasis({ children }: ComponentProps<'em'>) {
  return <em className={/^\(.*\)$/.test(String(children)) ? css.ruling : undefined}>{children}</em>;
}

const Prose = memo(function Prose({ text, terms = [] }: { text: string; terms?: string[] }) {
  return (
    <Markdown remarkPlugins={[remarkGfm]} rehypePlugins={[[marking, terms]]} components={{ em: Emphasis }}>
      {text}
    </Markdown>
  );
});

/** Among results, a part of another system says which. */
function headingOf({ id, title, within }: Section, searching: boolean): string {
  return within && !searching ? `#### ${title}` : `### ${id}`;
}

function statusOf(hits: Hit[] | null): string {
  if (!hits) return '';
  return hits.length
    ? t('{count, plural, one {# section} other {# sections}}, the best first.', { count: hits.length })
    : t('No rule mentions that.');
}

function jumpTo(section: HTMLElement | null | undefined): void {
  if (section?.querySelector('mark')) bestPassage(section)?.scrollIntoView({ block: 'center' });
  else section?.scrollIntoView();
}

export default function RuleBook({ topic }: { topic?: string }) {
  const [query, setQuery] = useState('');
  const asked = useDeferredValue(query);
  const hits = useMemo(() => searchRules(asked), [asked]);
  const book = useRef<HTMLElement>(null);
  const sections = useRef(new Map<string, HTMLElement | null>());

  useEffect(() => {
    const best = sections.current.get(hits?.[0]?.section.id ?? sectionFor(topic) ?? '');
    if (best) jumpTo(best);
    else book.current?.scrollTo(0, 0);
  }, [hits, topic]);

  const shown = hits ?? WHOLE_BOOK;
  const places = shown.flatMap(({ section: { id, within } }) =>
    hits || !within ? { value: id, label: id.replace(/ _\(.*/, '') } : [],
  );
  return (
    <>
      <div>
        <div className={css.finding}>
          <TextField
            label={t('Search the rules')}
            example={t('twist, helper, last point…')}
            value={query}
            onChange={setQuery}
          />
          <Choice
            label={t('Go to')}
            value=""
            options={[{ value: '', label: t('a topic…') }, ...places]}
            onChange={(id) => jumpTo(sections.current.get(id))}
          />
        </div>
        <p role="status" className="muted small">
          {statusOf(hits)}
        </p>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus */}
      <section ref={book} className={css.book} aria-label={t('The text of the rules')} tabIndex={0}>
        {!hits && (
          <div lang={LANGUAGE}>
            <Prose text={INTRODUCTION} />
          </div>
        )}
        {shown.map(({ section, terms }) => (
          <section key={section.id} lang={LANGUAGE} ref={(element) => void sections.current.set(section.id, element)}>
            <Prose text={`${headingOf(section, hits !== null)}\n${section.body}`} terms={terms} />
          </section>
        ))}
      </section>
    </>
  );
}
