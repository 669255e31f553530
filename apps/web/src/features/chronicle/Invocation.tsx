import { all, type OpenInvocation } from '@wine-dark-sea/rules/core';
import { checkRule, rewordInvocation } from '@wine-dark-sea/rules/features';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { asWritten, t } from '../../platform/language';
import { useDraft, useRuleContext, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import { Fold, TextField } from '../../ui/fields';
import { fieldInUse, useInterrupted } from '../../ui/typing';
import { CommandForm } from '../../widgets/commands/CommandButton';
import css from './Invocation.module.css';

const SILENCE_MS = 7000;

export function Invocation({ id, name, words }: { id: string; name: string; words: string }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const banner = useRef<HTMLDivElement>(null);
  // A dialog would take the keys from someone who is writing, so they get a banner.
  const [writing] = useState(() => fieldInUse() !== null || useInterrupted.getState().words !== null);
  const pass = () =>
    useTableStore.setState(({ pendingInvocations }) => ({
      pendingInvocations: pendingInvocations.filter((invocation) => invocation.id !== id),
    }));
  // Closing a dialog gives the focus back, which removing it would not.
  const end = () => (dialog.current ? dialog.current.close() : pass());
  const fallSilent = useEffectEvent(end);
  useEffect(() => {
    banner.current?.showPopover();
    if (!dialog.current?.open) dialog.current?.showModal();
    // The words, and not the button, take the focus, so that a stray space does not dismiss them.
    dialog.current?.querySelector('blockquote')?.focus();
    const silence = setTimeout(() => fallSilent(), SILENCE_MS);
    const onKeyDown = ({ key }: KeyboardEvent) => key === 'Escape' && banner.current && fallSilent();
    addEventListener('keydown', onKeyDown);
    return () => {
      clearTimeout(silence);
      removeEventListener('keydown', onKeyDown);
    };
  }, []);
  const label = t('The death of {name}', { name });
  const invocation = (
    <>
      <p className="rubric">{label}</p>
      <div className={`meander ${css.border}`} />
      <blockquote tabIndex={-1} {...asWritten()}>
        {words}
      </blockquote>
      <div className={`meander ${css.border}`} />
      <Button onClick={end}>{t('Go on')}</Button>
    </>
  );
  return writing ? (
    <div ref={banner} popover="manual" role="dialog" className={`night ${css.banner}`} aria-label={label}>
      {invocation}
    </div>
  ) : (
    <dialog ref={dialog} className={`night ${css.invocation}`} aria-label={label} onClose={pass}>
      {invocation}
    </dialog>
  );
}

function Reword({ invocation }: { invocation: OpenInvocation }) {
  const key = `invocation:${invocation.id}`;
  const [draft, setDraft] = useDraft(key, { words: invocation.words });
  return (
    <Fold title={t('Put the invocation for {invocation} in your own words', { invocation: invocation.name })}>
      <CommandForm
        rule={rewordInvocation}
        args={{ death: invocation.id, words: draft.words }}
        drafts={[key]}
        submit={t('Speak it')}
      >
        <TextField
          label={t('Your invocation')}
          unlabelled
          value={draft.words}
          onChange={(words) => setDraft({ words })}
        />
      </CommandForm>
    </Fold>
  );
}

/** For the narrator of a recent death. */
export function Rewordings() {
  const ctx = useRuleContext();
  return all(ctx.table, 'elegy')
    .filter(({ id, words }) => !checkRule(ctx, rewordInvocation, { death: id, words }))
    .map((invocation) => <Reword key={invocation.id} invocation={invocation} />);
}
