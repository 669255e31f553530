import { useEffect } from 'react';
import { asWritten, t } from '../../platform/language';
import { useTableStore } from '../../session';
import { Panel } from './Panel';
import css from './parts.module.css';

const KNELL_MS = 9000;

/** The invocation that is being heard, if any. Each passes by itself, and none begins while it is `held`. */
export function useInvocation(held: boolean) {
  const invocation = useTableStore((state) =>
    held || state.revealAnimation ? undefined : state.pendingInvocations[0],
  );
  useEffect(() => {
    if (!invocation) return;
    const timer = setTimeout(
      () => useTableStore.setState(({ pendingInvocations }) => ({ pendingInvocations: pendingInvocations.slice(1) })),
      KNELL_MS,
    );
    return () => clearTimeout(timer);
  }, [invocation]);
  return invocation;
}

export function Death({ name, words, most }: { name: string; words: string; most?: number }) {
  return (
    <Panel label={t('The death of {name}', { name })} className={css.death} most={most}>
      <h2 className="rubric">{t('The death of {name}', { name })}</h2>
      <div className="meander" />
      <blockquote {...asWritten()}>{words}</blockquote>
      <div className="meander" />
    </Panel>
  );
}
