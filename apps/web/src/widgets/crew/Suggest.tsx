import type { Table } from '@wine-dark-sea/rules/core';
import { useState } from 'react';
import { t } from '../../platform/language';
import { quoted, typedOnlyIn, useTableStore } from '../../session';
import { Confirm } from '../../ui/Dialog';

type Props<T> = {
  example(table: Table, pick: (below: number) => number): T;
  /** What the form holds now. */
  over: unknown;
  onPick(example: T): void;
  children: string;
};

/** Fills a form from the examples. Nothing is sent until the player sends it. */
export function Suggest<T>({ example, over, onPick, children }: Props<T>) {
  const [suggested, setSuggested] = useState<T>();
  const own = typedOnlyIn(over, suggested);
  function suggest(): void {
    const next = example(useTableStore.getState().table, (below) => Math.floor(Math.random() * below));
    setSuggested(next);
    onPick(next);
  }
  return (
    <Confirm
      needless={own.length === 0}
      question={t('Replace what you wrote?')}
      warning={t('A suggestion would take the place of {quoted}.', { quoted: quoted(own) })}
      yes={t('Replace it')}
      onConfirm={suggest}
    >
      {children}
    </Confirm>
  );
}
