import { strandOf } from '../chronicle/entries';
import { canBeStruck } from '../chronicle/reading';
import type { Draft } from '../table/draft';
import type { Kind } from '../table/records';
import type { Table } from '../table/table';

/** Which records are the story, and so are what undo puts back. All of those are public. */
const IN_THE_STORY: Record<Kind, boolean> = {
  seat: false,
  offices: false,
  links: false,
  key: false,
  note: false,
  hand: false,
  omen: false,
  act: false,
  pause: false,
  boundary: false,
  picture: false,
  character: true,
  voyage: true,
  island: true,
  conflict: true,
  reveal: true,
  momentum: true,
  setback: true,
  waypoint: true,
  purse: true,
  reckoning: true,
  pledge: true,
  recruit: true,
  epilogue: true,
  elegy: true,
  debt: true,
  shelved: true,
  wager: true,
  thread: true,
  suggestion: true,
  limelight: true,
};

export const STORY_KINDS = Object.keys(IN_THE_STORY).filter((kind): kind is Kind => IN_THE_STORY[kind as Kind]);

/** Something is hidden that play will show. Nothing is taken back from here, and no rewind lands here. */
export function insideRoll(table: Table): boolean {
  return [...table.conflict.values()].some(({ stage }) => stage === 'placing');
}

/**
 * Names the command that has just been decided as the act that can be taken back, or clears that if it cannot be.
 * One that leaves the story alone changes nothing here, or the record would betray a private act.
 */
export function markAct(draft: Draft, before: Table, type: string | null): void {
  const { table, entries } = draft;
  const story = entries.filter((entry) => strandOf(entry) === 'story');
  if (!story.some(canBeStruck) && STORY_KINDS.every((kind) => table[kind] === before[kind])) return;
  const binding =
    draft.drawn ||
    insideRoll(before) ||
    insideRoll(table) ||
    table.seat !== before.seat ||
    table.offices !== before.offices ||
    !story.every(canBeStruck);
  if (binding || type === null) draft.remove({ kind: 'act', id: 'act' });
  else draft.put({ kind: 'act', id: 'act', act: draft.env.newId(), seat: draft.actor, type });
}
