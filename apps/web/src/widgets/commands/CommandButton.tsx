import type { Rule } from '@wine-dark-sea/rules/core';
import { precheck } from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { useId } from 'react';
import { say } from '../../platform/language';
import { ruleContextOf, session, typedIn, useTableStore } from '../../session';
import { Button, type ButtonProps, type Look } from '../../ui/Button';
import { type Asking, Confirm } from '../../ui/Dialog';
import { InFoot } from '../../ui/Foot';
import { showToast } from '../../ui/Toast';
import { useBoxFor } from './story-box';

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
  if (refusal) showToast(say(refusal));
  else
    void session()
      .send(rule, { ...args, ...lateArgs?.() }, { drafts })
      .then((accepted) => accepted && onDone?.());
}

function useAct<Args extends object>(order: Order<Args>) {
  const { rule, args, drafts = [] } = order;
  const blocked = useTableStore((state) => say(precheck(ruleContextOf(state), rule, args)));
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
    /** Makes Enter in the story's box press it, and says this in the empty box. */
    boxAsks?: string;
  };

const NO_QUESTION = { question: '', warning: '', yes: '' };

/** A button for one command. It runs the server's own check, and shows the refusal if there is one. */
export function CommandButton<Args extends object>(props: ActProps<Args>) {
  const { rule, args, drafts, lateArgs, onDone, ifAllowed, confirm, boxAsks, ...button } = props;
  const { blocked, busy, run } = useAct({ rule, args, drafts, lateArgs, onDone });
  useBoxFor(boxAsks, run);
  if (blocked && ifAllowed) return null;
  // Always the same element, so that it keeps the focus when a next press would have to ask.
  return (
    <Confirm
      single
      {...button}
      {...(confirm ?? NO_QUESTION)}
      needless={!confirm}
      blocked={blocked}
      aria-busy={busy}
      onConfirm={run}
    />
  );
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
  const form = useId();
  const buttons = (
    <>
      <Button type="submit" form={form} single look={look} blocked={blocked} aria-busy={busy}>
        {submit}
      </Button>
      {beside}
    </>
  );
  return (
    <form
      id={form}
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        run();
      }}
    >
      {children}
      <div className="row">
        <InFoot unless={look !== 'gold'}>{buttons}</InFoot>
        {blocked && typedIn(order.args).length > 0 && <span className="muted small">{blocked}</span>}
      </div>
    </form>
  );
}
