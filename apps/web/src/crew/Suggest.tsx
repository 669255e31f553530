import type { Table } from '@wine-dark-sea/rules/table/table';
import { Button } from '../look/Button';
import { useTableStore } from '../table/store';

type Props<T> = {
  example(table: Table, pick: (below: number) => number): T;
  onPick(example: T): void;
  children: string;
};

/** Fills a form from the examples. Nothing is sent until the player sends it. */
export function Suggest<T>({ example, onPick, children }: Props<T>) {
  const pick = (below: number) => Math.floor(Math.random() * below);
  return <Button onClick={() => onPick(example(useTableStore.getState().table, pick))}>{children}</Button>;
}
