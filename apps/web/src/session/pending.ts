import { parse, type Rule } from '@wine-dark-sea/rules/core';
import type { Pending } from './store';

/** The commands of one kind that are still waiting for an answer. */
export function pendingOf<Args extends object>(
  outbox: readonly Pending[],
  rule: Rule<Args>,
): { id: string; args: Args }[] {
  return outbox.flatMap(({ message }) => {
    const args = message.type === rule.type ? parse(rule.schema, message.args).value : null;
    return args ? { id: message.id, args } : [];
  });
}
