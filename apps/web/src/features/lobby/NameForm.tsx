import { newName, parse } from '@wine-dark-sea/rules/core';
import { useState } from 'react';
import { say, t } from '../../platform/language';
import { sessionStore } from '../../platform/storage';
import { Button, type Look } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import css from '../../ui/page.module.css';

type Props = {
  action: string;
  look?: Look;
  /** Whom it is for if no name is typed. */
  nameless?: string;
  onName(name: string): Promise<string | null>;
  /** A second way in, for which a name is optional. */
  other?: { action: string; nameless: string; onName(name: string): Promise<string | null> };
};

export function NameForm({ action, look = 'gold', nameless = '', onName, other }: Props) {
  const [name, setName] = useState(() => sessionStore.read<string>('name') ?? '');
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  async function enter(name: string, onName: Props['onName']) {
    if (busy) return;
    const parsed = parse(newName, name);
    setBusy(true);
    setProblem(parsed.refusal ? say(parsed.refusal) : await onName(parsed.value));
    setBusy(false);
  }

  return (
    <form
      className={`${css.narrow} ${css.name}`}
      onSubmit={(event) => {
        event.preventDefault();
        void enter(name.trim() || nameless, onName);
      }}
    >
      <TextField
        label={t('Your name')}
        example={t('What your friends call you')}
        value={name}
        onChange={(value) => {
          setName(value);
          sessionStore.write('name', value);
        }}
      />
      <Button type="submit" look={look} aria-busy={busy}>
        {action}
      </Button>
      {other && (
        <Button
          aria-busy={busy}
          style={{ gridColumn: '1 / -1', minHeight: 46 }}
          onClick={() => void enter(name.trim() || other.nameless, other.onName)}
        >
          {other.action}
        </Button>
      )}
      {problem && (
        <p role="alert" className="warning">
          {problem}
        </p>
      )}
    </form>
  );
}
