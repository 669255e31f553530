import type { Plan } from '@wine-dark-sea/rules/core';
import type { Part } from '@wine-dark-sea/rules/features';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { asWritten, t } from '../../platform/language';
import { Button } from '../../ui/Button';
import { focusAtEnd, ProseField } from '../../ui/fields';
import { Prose } from '../../widgets/story/Prose';
import css from './oracle.module.css';

type Props = {
  /** What the buttons and the group are called: "the danger". */
  what: string;
  heading: ReactNode;
  fields: ReactNode;
  onReroll?(): void;
  children: ReactNode;
};

/** One part of a plan, to read, to reroll or to edit. */
export function PlanPart({ what, heading, fields, onReroll, children }: Props) {
  const [editing, setEditing] = useState(false);
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (editing) focusAtEnd(body.current);
  }, [editing]);
  const edit = editing ? t('Done') : t('Edit');
  return (
    <fieldset className={css.leaf} aria-label={what} data-editing={editing}>
      <div>{heading}</div>
      <div className={css.tools}>
        {onReroll && (
          <Button look="quiet" aria-label={t('Reroll {what}', { what })} onClick={onReroll}>
            {t('Reroll')}
          </Button>
        )}
        <Button
          look="quiet"
          aria-label={editing ? t('Done with {what}', { what }) : t('Edit {what}', { what })}
          onClick={() => setEditing(!editing)}
        >
          {edit}
        </Button>
      </div>
      {editing ? (
        <div ref={body} className={`${css.body} stack`}>
          {fields}
        </div>
      ) : (
        <div className={css.body} aria-live="polite" aria-atomic>
          {children}
        </div>
      )}
    </fieldset>
  );
}

/** What every part of a sheet is given. Without `onReroll`, nothing can be rerolled. */
export type Editing = {
  plan: Plan;
  onChange(plan: Plan): void;
  /** For a change that takes words out. */
  onReplace?(plan: Plan): void;
  onReroll?(part: Part): void;
};

type LineProps = { label: string; example?: string; value: string | undefined; onChange(value: string): void };

/** A field that grows with its words, and holds one line. */
export function Line({ value = '', onChange, ...rest }: LineProps) {
  return <ProseField brief {...rest} value={value} onChange={(text) => onChange(text.replace(/[\r\n\t]+/g, ' '))} />;
}

/** A list, with an item on each line. */
export function Lines({
  value = [],
  onChange,
  ...rest
}: Omit<LineProps, 'value' | 'onChange'> & { value: string[] | undefined; onChange(value: string[]): void }) {
  return (
    <ProseField
      {...rest}
      value={value.join('\n')}
      onChange={(text) => onChange(text.replace(/\t/g, ' ').split(/\r?\n/))}
    />
  );
}

export function Words({ text }: { text: string | undefined }) {
  return (
    text?.trim() && (
      <p className="story small" {...asWritten()}>
        <Prose text={text} />
      </p>
    )
  );
}
