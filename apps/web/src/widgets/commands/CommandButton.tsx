import type { Rule } from '@wine-dark-sea/rules/core';
import { precheck } from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { ruleContextOf, session, useTableStore } from '../../session';
import { Button, type ButtonProps, type Look } from '../../ui/Button';
import { type Asking, Confirm } from '../../ui/Dialog';
import { showToast } from '../../ui/Toast';
import css from '../stage/stage.module.css';

type Order<Args extends object> = {
  rule: Rule<Args>;
  args: NoInfer<Args>;
  /** The drafts that it uses up. */
  drafts?: readonly string[];
  /** Further arguments, made only as it is sent. */
  lateArgs?(): Partial<NoInfer<Args>>;
  onDone?(): void;
};

/** Sends a command that the rules allow, and otherwise shows why they do not. */
function act<Args extends object>({ rule, args, drafts, lateArgs, onDone }: Order<Args>): void {
  const refusal = precheck(ruleContextOf(useTableStore.getState()), rule, args);
  if (refusal) showToast(refusal.reason);
  else
    void session()
      .send(rule, { ...args, ...lateArgs?.() }, { drafts })
      .then((accepted) => accepted && onDone?.());
}

function useAct<Args extends object>(order: Order<Args>) {
  const { rule, args, drafts = [] } = order;
  const blocked = useTableStore((state) => precheck(ruleContextOf(state), rule, args)?.reason ?? null);
  // A second click on a slow link must not say the same thing twice.
  const busy = useTableStore(({ outbox }) =>
    outbox.some(
      ({ message, drafts: used }) =>
        message.type === rule.type &&
        (order.lateArgs !== undefined ||
          drafts.some((key) => key in used) ||
          JSON.stringify(message.args) === JSON.stringify(args)),
    ),
  );
  return { blocked, busy, run: () => (busy ? undefined : act(order)) };
}

type ActProps<Args extends object> = Order<Args> &
  Omit<ButtonProps, 'onClick' | 'blocked'> & {
    /** Leaves the button out while it would be refused. */
    ifAllowed?: boolean;
    confirm?: Asking | null;
  };

/** A button for one command. It runs the server's own check, and shows the refusal if there is one. */
export function CommandButton<Args extends object>(props: ActProps<Args>) {
  const { rule, args, drafts, lateArgs, onDone, ifAllowed, confirm, ...button } = props;
  const { blocked, busy, run } = useAct({ rule, args, drafts, lateArgs, onDone });
  if (blocked && ifAllowed) return null;
  if (confirm) return <Confirm {...button} {...confirm} blocked={blocked} onConfirm={run} />;
  return <Button single {...button} blocked={blocked} aria-busy={busy} onClick={run} />;
}

type FormProps<Args extends object> = Order<Args> & {
  submit: string;
  look?: Look;
  /** Other buttons, beside the one that sends. */
  beside?: ReactNode;
  children: ReactNode;
};

/** Fields, and the button that sends them as one command. */
export function CommandForm<Args extends object>({ submit, look, beside, children, ...order }: FormProps<Args>) {
  const { blocked, busy, run } = useAct(order);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        run();
      }}
    >
      {children}
      <div className={look === 'gold' && !blocked ? `row ${css.pinned}` : 'row'}>
        <Button type="submit" single look={look} blocked={blocked} aria-busy={busy}>
          {submit}
        </Button>
        {beside}
        {blocked && <span className="muted small">{blocked}</span>}
      </div>
    </form>
  );
}
