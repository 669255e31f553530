import type { Rule, Table } from '../engine';
import { msg, type Refusal, refuseIf } from '../lib';

/** Nobody may learn who gave such a command. */
export function isUnsigned(type: string): boolean {
  return type.startsWith('safety.');
}

export function checkPause(table: Table, { whilePaused }: Pick<Rule<object>, 'whilePaused'>): Refusal | null {
  return refuseIf(
    table.pause.size > 0 && !whilePaused,
    msg('play-paused-any', 'Play is paused. Any player can lift the pause.'),
  );
}
