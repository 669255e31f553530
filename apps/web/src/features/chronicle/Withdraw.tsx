import { clipped, type Entry } from '@wine-dark-sea/rules/core';
import { mayMend } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { ruleContextOf, show, useTableStore } from '../../session';
import css from '../../widgets/story/chronicle.module.css';

/** The words that withdrawing this entry would erase. */
export function wordsOf(entry: Entry): string {
  if ('thrown' in entry && entry.thrown) return entry.thrown.label ?? '';
  return entry.kind === 'invocation' ? entry.words : ('text' in entry && entry.text) || '';
}

/** It shows only where the viewer may withdraw the entry. */
export function Withdraw({ entry }: { entry: Entry }) {
  const words = wordsOf(entry);
  const allowed = useTableStore((state) => words !== '' && !mayMend(ruleContextOf(state), entry, ''));
  if (!allowed) return null;
  return (
    <>
      {' '}
      <button
        type="button"
        className={css.aside}
        data-on-hover
        aria-label={t('Withdraw “{words}”', { words: clipped(words, 30) })}
        onClick={() => show({ kind: 'withdraw', entry: entry.id })}
      >
        {t('Withdraw')}
      </button>
    </>
  );
}
