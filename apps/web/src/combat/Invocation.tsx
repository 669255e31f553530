import { rewordInvocation } from '@wine-dark-sea/rules/fate/endings';
import type { Elegy } from '@wine-dark-sea/rules/fate/records';
import { checkRule } from '@wine-dark-sea/rules/table/checking';
import { all } from '@wine-dark-sea/rules/table/table';
import { useEffect, useRef } from 'react';
import { Button } from '../look/Button';
import { Fold, TextField } from '../look/fields';
import { ActForm } from '../table/Act';
import { useDraft } from '../table/drafts';
import { useScene, useTableStore } from '../table/store';
import css from './Invocation.module.css';

const SILENCE_MS = 7000;

export function Knell({ id, name, words }: { id: string; name: string; words: string }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pass = () => useTableStore.setState(({ knells }) => ({ knells: knells.filter((knell) => knell.id !== id) }));
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
    // The words, and not the button, take the focus: a space from someone who was typing must not dismiss them.
    dialog.current?.querySelector('blockquote')?.focus();
    const silence = setTimeout(() => dialog.current?.close(), SILENCE_MS);
    return () => clearTimeout(silence);
  }, []);
  return (
    <dialog ref={dialog} className={css.knell} aria-label={`The death of ${name}`} onClose={pass}>
      <p className="rubric">The death of {name}</p>
      <div className={`meander ${css.border}`} />
      <blockquote tabIndex={-1} dir="auto">
        {words}
      </blockquote>
      <div className={`meander ${css.border}`} />
      <Button onClick={() => dialog.current?.close()}>Go on</Button>
    </dialog>
  );
}

function Reword({ elegy }: { elegy: Elegy }) {
  const key = `invocation:${elegy.id}`;
  const [draft, setDraft] = useDraft(key, { words: elegy.words });
  return (
    <Fold title={`Put the invocation for ${elegy.name} in your own words`}>
      <ActForm rule={rewordInvocation} args={{ death: elegy.id, words: draft.words }} drafts={[key]} submit="Speak it">
        <TextField label="Your invocation" unlabelled value={draft.words} onChange={(words) => setDraft({ words })} />
      </ActForm>
    </Fold>
  );
}

/** For the narrator of a recent death. */
export function Rewordings() {
  const scene = useScene();
  return all(scene.table, 'elegy')
    .filter(({ id, words }) => !checkRule(scene, rewordInvocation, { death: id, words }))
    .map((elegy) => <Reword key={elegy.id} elegy={elegy} />);
}
