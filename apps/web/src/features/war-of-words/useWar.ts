import { need } from '@wine-dark-sea/rules/core';
import { warOf } from '@wine-dark-sea/rules/war-of-words';
import { useRuleContext } from '../../session/store';

/** The war on the stage, and the ids that a command must quote to answer it. */
export function useWar() {
  const ctx = useRuleContext();
  const { table } = ctx;
  const war = warOf(table);
  const { contest } = need(table, 'contest');
  return { ctx, table, war, contest, step: { contest, step: war.step }, terms: { contest, terms: war.terms } };
}
