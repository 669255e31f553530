import type { Table } from '../engine/table';
import { type Refusal, refuseIf } from '../lib/refusal';

/** What a paused table still needs: to talk, to put things right, and to run itself. */
const NOT_PLAY =
  /^((safety|talk|note|undo|keeper|gm)\..*|story\.mend|conflict\.contribute|(picture|thread)\.remove|oracle\.(keep|discard))$/;

/** Nobody may learn who gave such a command. */
export function isUnsigned(type: string): boolean {
  return type.startsWith('safety.');
}

export function checkPause(table: Table, type: string): Refusal | null {
  return refuseIf(table.pause.size > 0 && !NOT_PLAY.test(type), 'Play is paused. Any player can lift the pause.');
}
