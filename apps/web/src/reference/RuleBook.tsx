import { type ComponentProps, useEffect, useRef, useState } from 'react';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import feats from '../../../../docs/feats.md?raw';
import book from '../../../../docs/rules.md?raw';
import war from '../../../../docs/war-of-words.md?raw';
import { Choice, TextField } from '../look/fields';
import css from './RuleBook.module.css';

const [opening = '', ...chapters] = book.split(/^## /m);
const INTRODUCTION = opening.replace(/^# .*/, '');
// Each of the other systems has a page of its own, which is one chapter here.
const systems = [war, feats].map((page) => page.replace(/^# /, '').replace(/^## /gm, '#### '));
const SECTIONS = chapters.toSpliced(-1, 0, ...systems).map((chapter) => {
  const [title = '', ...lines] = chapter.split('\n');
  return { title: title.trim(), body: lines.join('\n') };
});

function Emphasis({ children }: ComponentProps<'em'>) {
  return <em className={children === '(our ruling)' ? css.ruling : undefined}>{children}</em>;
}

function Prose({ text }: { text: string }) {
  return (
    <Markdown remarkPlugins={[remarkGfm]} components={{ em: Emphasis }}>
      {text}
    </Markdown>
  );
}

export default function RuleBook({ topic }: { topic?: string }) {
  const [query, setQuery] = useState('');
  const sections = useRef(new Map<string, HTMLElement | null>());
  useEffect(() => {
    if (topic) sections.current.get(topic)?.scrollIntoView();
  }, [topic]);

  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const found = SECTIONS.filter(({ title, body }) =>
    words.every((word) => `${title} ${body}`.toLowerCase().includes(word)),
  );
  return (
    <>
      <div className="columns">
        <TextField label="Search the rules" example="twist, helper, last point…" value={query} onChange={setQuery} />
        <Choice
          label="Go to"
          value=""
          options={[{ value: '', label: 'a topic…' }, ...found.map(({ title }) => ({ value: title, label: title }))]}
          onChange={(title) => sections.current.get(title)?.scrollIntoView()}
        />
      </div>
      <div className={css.book}>
        {words.length === 0 && <Prose text={INTRODUCTION} />}
        {found.length === 0 && <p role="status">No rule mentions that. Try one word.</p>}
        {found.map(({ title, body }) => (
          <section key={title} ref={(element) => void sections.current.set(title, element)}>
            <h3>{title}</h3>
            <Prose text={body} />
          </section>
        ))}
      </div>
    </>
  );
}
