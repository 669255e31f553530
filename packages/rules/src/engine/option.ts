import type { Message, Refusal } from '../lib';
import type { EpithetText, PendingChoiceOf } from '../model';
import type { RuleContext } from './context';
import type { Rule } from './rule';
import type { Table } from './table';
import type { Transaction } from './transaction';

export type Guard<Args extends object> = { type: string; check(ctx: RuleContext, args: Args): Refusal | null };

/** A table option, whole. The rest of the rules never ask which options are on: they reach an option only through these. */
export type Option = {
  name: Message;
  /** What it does, for where it is chosen. */
  line: Message;
  /** It can be changed only before sailing. */
  shapesCrew?: true;
  /** Commands that exist only while it is on. */
  rules?: Rule<object>[];
  /** Further checks on other commands. */
  guards?: Guard<object>[];
  /** Runs after every command, to bring the table into line with the option. */
  follow?(tx: Transaction): void;
  /** Runs when it is turned off. */
  lift?(tx: Transaction): void;
  /** Whether a point that a conflict forces should wait for a choice. */
  holdsOpen?(table: Table, toll: PendingChoiceOf<'toll'>): boolean;
  /** Replaces the usual rule on an epithet's traits. `fit` brings one of the examples into line with it. */
  traits?: {
    check(epithet: EpithetText, language: string): Refusal | null;
    fit(example: EpithetText, language: string): EpithetText;
  };
};

export function guard<Args extends object>(rule: Rule<Args>, check: Guard<NoInfer<Args>>['check']): Guard<Args> {
  return { type: rule.type, check };
}
