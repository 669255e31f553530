import type { Rule } from '@wine-dark-sea/rules/core';
import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../platform/language';
import { useIsPlayer } from '../../session';
import { Button } from '../../ui/Button';
import { Stepper } from '../../ui/fields';
import { CommandButton } from './CommandButton';

type Props<Args extends object> = {
  /** What is being counted, for the buttons' names. */
  name: string;
  value: number;
  rule: Rule<Args>;
  args(value: number): NoInfer<Args>;
  confirm?(value: number): ComponentProps<typeof CommandButton>['confirm'];
  children: ReactNode;
};

/** A labelled number that a command moves by one. */
export function CommandStepper<Args extends object>({ name, value, rule, args, confirm, children }: Props<Args>) {
  const isPlayer = useIsPlayer();
  function step(to: number, label: string, children: string) {
    const button = { 'aria-label': label, children };
    if (!isPlayer) return null;
    // A negative count is malformed, and the words for that are meant for programs.
    if (to < 0) return <Button {...button} blocked={t('It cannot go below 0.')} />;
    return <CommandButton {...button} rule={rule} args={args(to)} confirm={confirm?.(to)} />;
  }
  return (
    <div className="spread">
      <div>{children}</div>
      <Stepper
        value={value}
        less={step(value - 1, t('Less {what}', { what: name }), '−')}
        more={step(value + 1, t('More {what}', { what: name }), '+')}
      />
    </div>
  );
}
