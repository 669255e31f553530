import { type Conflict, nameOfSeat, need, type RuleContext, speaksFor, type Table } from '@wine-dark-sea/rules/core';
import { ESCAPE_READINGS } from '../../text/combat';
import { type Prompt, theirs, yours } from '../../widgets/stage/Step';

export function deathblowPrompt(ctx: RuleContext, { resisting }: Conflict): Prompt {
  const { name } = need(ctx.table, 'character', resisting.character);
  if (speaksFor(ctx, resisting.seat)) return yours(`pay one Mortality for ${name} to cheat death, or let it come.`);
  return theirs(`Waiting for ${nameOfSeat(ctx.table, resisting.seat)} to say whether ${name} cheats death.`);
}

/** How a killing blow reads for a defender who does not simply die of it. */
export function reprieveOf(
  table: Table,
  { deathblow, resisting }: Conflict,
): { headline?: string; meaning: string } | null {
  const { name, status } = need(table, 'character', resisting.character);
  if (deathblow === 'falling')
    return { meaning: `${name} is slain, unless a god is paid for an escape, with a wound.` };
  if (deathblow !== 'cheated' && !(deathblow && status === 'divine')) return null;
  const { headline, meaning } = ESCAPE_READINGS[deathblow === 'cheated' ? 'cheated' : 'driven-off'];
  return { headline, meaning: meaning('', name) };
}
