import type { Mark, Part } from '@wine-dark-sea/rules/war-of-words';
import { Fragment } from 'react';
import { asWritten, t } from '../../platform/language';
import { Field } from '../../ui/fields';
import { useUninterrupted } from '../../ui/typing';
import css from './sentence.module.css';

export const PART_NAMES: Record<Part, string> = {
  verb: t('Verb'),
  adverb: t('Adverb'),
  equipment: t('Equipment'),
  target: t('Target'),
  relationship: t('Relationship'),
  situation: t('Situation'),
};

type Marked = { text: string; marks: readonly Mark[] };

export function MarkedText({ text, marks }: Marked) {
  return (
    <>
      {marks.map(({ part, from, to }, place) => (
        <Fragment key={part}>
          {text.slice(marks[place - 1]?.to ?? 0, from)}
          <mark data-part={part} title={PART_NAMES[part]}>
            {text.slice(from, to)}
          </mark>
        </Fragment>
      ))}
      {text.slice(marks.at(-1)?.to ?? 0)}
    </>
  );
}

type Props = Marked & { label: string; example: string; onChange(text: string): void };

/** A plain text area, which keeps the browser's own editing. The marks are on a copy of its text that lies behind it. */
export function SentenceBox({ label, example, text, marks, onChange }: Props) {
  const field = useUninterrupted<HTMLTextAreaElement>(onChange);
  return (
    <Field label={label}>
      {(id) => (
        <div className={css.box}>
          <div aria-hidden="true" {...asWritten()}>
            <MarkedText text={text || example} marks={marks} />{' '}
          </div>
          <textarea
            id={id}
            ref={field}
            {...asWritten()}
            rows={1}
            enterKeyHint="go"
            value={text}
            placeholder={example}
            onChange={(event) => onChange(event.target.value.replace(/\s/g, ' '))}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              event.currentTarget.form?.requestSubmit();
            }}
          />
        </div>
      )}
    </Field>
  );
}
