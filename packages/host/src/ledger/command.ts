import type { Env, RuleContext, Table } from '@wine-dark-sea/rules/core';
import type { Command } from '@wine-dark-sea/rules/game';
import { check, checkHistory, decide, historyQueryOf } from '@wine-dark-sea/rules/game';
import type { Write } from './ledger';

/** The steps of writing a player's command, each taken in the context that `ruleContextOf` gives for the table by then. */
export function commandWrite(
  command: Command,
  ruleContextOf: (table: Table) => RuleContext,
  env: Env,
): Pick<Write, 'check' | 'history' | 'decide'> {
  return {
    check: (table) => check(ruleContextOf(table), command),
    history: {
      query: (table) => historyQueryOf(ruleContextOf(table), command),
      check: (table, history) => checkHistory(ruleContextOf(table), command, history),
    },
    decide: (table, history) => decide(ruleContextOf(table), command, env, history),
  };
}
