import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '../../ui/Button';
import { focusAtEnd } from '../../ui/fields';
import css from './oracle.module.css';

type Props = {
  /** What the buttons and the group are called: "the danger". */
  what: string;
  heading: ReactNode;
  fields: ReactNode;
  onReroll(): void;
  children: ReactNode;
};

/** One part of a plan, to read, to reroll or to edit. */
export function PlanPart({ what, heading, fields, onReroll, children }: Props) {
  const [editing, setEditing] = useState(false);
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (editing) focusAtEnd(body.current);
  }, [editing]);
  const edit = editing ? 'Done' : 'Edit';
  return (
    <fieldset className={css.leaf} aria-label={what} data-editing={editing}>
      <div>{heading}</div>
      <div className={css.tools}>
        <Button look="quiet" aria-label={`Reroll ${what}`} onClick={onReroll}>
          Reroll
        </Button>
        <Button
          look="quiet"
          aria-label={editing ? `Done with ${what}` : `Edit ${what}`}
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
