import type { Strand } from '@wine-dark-sea/rules/core';
import type { ReactNode, Ref } from 'react';
import { t } from '../../platform/language';
import { session, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import css from './chronicle.module.css';

type Props = { ref?: Ref<HTMLDivElement>; strand: Strand; label: string; children: ReactNode };

/** A strand's entries, with the newest in view and a way back to the earlier ones. */
export function Scroll({ ref, strand, label, children }: Props) {
  const more = useTableStore((state) => state[strand].more);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
    <div ref={ref} className={css.scroll} role="log" aria-label={label} tabIndex={0}>
      <div className={css.entries}>
        {more && (
          <Button look="quiet" onClick={() => void session().readEarlier(strand)}>
            {t('Read earlier')}
          </Button>
        )}
        {children}
      </div>
    </div>
  );
}
