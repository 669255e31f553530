import { useState } from 'react';
import { create } from 'zustand';
import { t } from '../platform/language';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { Field } from './fields';

type Question = { why: string; answer(password: string | null): void };

const useQuestion = create<{ question: Question | null }>(() => ({ question: null }));

/** Resolves with null if the player closes the dialog. */
export function askPassword(why: string): Promise<string | null> {
  return new Promise<string | null>((answer) => useQuestion.setState({ question: { why, answer } })).finally(() =>
    useQuestion.setState({ question: null }),
  );
}

function Form({ why, answer }: Question) {
  const [typed, setTyped] = useState('');
  return (
    <Dialog title={t('Start a voyage')} onClose={() => answer(null)}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          answer(typed);
        }}
      >
        <p>{why}</p>
        <Field label={t('The server’s password')}>
          {(id) => (
            <input
              id={id}
              type="password"
              ref={focusSoon}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          )}
        </Field>
        <Button type="submit" look="gold">
          {t('Continue')}
        </Button>
      </form>
    </Dialog>
  );
}

/** After the dialog has opened, which gives the focus to its Close button. */
function focusSoon(field: HTMLElement | null): void {
  setTimeout(() => field?.focus());
}

export function PasswordDialog() {
  const { question } = useQuestion();
  return question && <Form {...question} />;
}
