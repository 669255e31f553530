import { playerName } from '@wine-dark-sea/rules/seats/records';
import { parse } from '@wine-dark-sea/rules/table/parse';
import { type SubmitEvent, useState } from 'react';
import { Button, type Look } from '../look/Button';
import { TextField } from '../look/fields';
import css from './arrival.module.css';
import { tabShelf } from './shelf';

type Props = { action: string; look?: Look; onName(name: string): Promise<string | null> };

export function NameForm({ action, look = 'gold', onName }: Props) {
  const [name, setName] = useState(() => tabShelf.read<string>('name') ?? '');
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    const parsed = parse(playerName, name);
    setBusy(true);
    setProblem(parsed.refusal ? parsed.refusal.reason : await onName(parsed.value));
    setBusy(false);
  }

  return (
    <form className={`${css.narrow} ${css.name}`} onSubmit={submit}>
      <TextField
        label="Your name"
        example="What your friends call you"
        value={name}
        onChange={(value) => {
          setName(value);
          tabShelf.write('name', value);
        }}
      />
      <Button type="submit" look={look} aria-busy={busy}>
        {action}
      </Button>
      {problem && (
        <p role="alert" className="warning">
          {problem}
        </p>
      )}
    </form>
  );
}
