import type { Rule } from '@wine-dark-sea/rules/table/rule';
import type { ComponentProps, ReactNode } from 'react';
import { Stepper } from '../look/fields';
import { Act } from './Act';
import { useIsPlayer } from './store';

type Props<Args extends object> = {
  /** What is being counted, for the buttons' names. */
  name: string;
  value: number;
  rule: Rule<Args>;
  args(value: number): NoInfer<Args>;
  confirm?(value: number): ComponentProps<typeof Act>['confirm'];
  children: ReactNode;
};

/** A labelled number that a command moves by one. */
export function Dial<Args extends object>({ name, value, rule, args, confirm, children }: Props<Args>) {
  const isPlayer = useIsPlayer();
  const step = (to: number, label: string, sign: string) =>
    isPlayer && (
      <Act rule={rule} args={args(to)} confirm={confirm?.(to)} aria-label={`${label} ${name}`}>
        {sign}
      </Act>
    );
  return (
    <div className="spread">
      <div>{children}</div>
      <Stepper value={value} less={step(value - 1, 'Less', '−')} more={step(value + 1, 'More', '+')} />
    </div>
  );
}
