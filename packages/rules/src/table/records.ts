import * as z from 'zod/mini';
import { trials } from '../alone/records';
import { conflict, hand, limelight, momentum, reveal, setback, suggestion } from '../conflict/records';
import { contest } from '../contest/records';
import { character } from '../crew/records';
import { debt, elegy, epilogue, pledge, purse, reckoning, recruit, waypoint } from '../fate/records';
import { FEATS_RECORDS } from '../feats/records';
import { shelved, wager } from '../options/records';
import { omen } from '../oracle/records';
import { picture } from '../pictures/records';
import { seals, urn } from '../proof/records';
import { boundary, pause } from '../safety/records';
import { key, links, offices, seat } from '../seats/records';
import { thread } from '../threads/records';
import { act } from '../undo/records';
import { island, note, voyage } from '../voyage/records';
import { WORDS_RECORDS } from '../words/records';

export const tableRecord = z.discriminatedUnion('kind', [
  seat,
  offices,
  links,
  key,
  character,
  voyage,
  island,
  note,
  conflict,
  hand,
  reveal,
  momentum,
  setback,
  waypoint,
  purse,
  reckoning,
  pledge,
  recruit,
  epilogue,
  elegy,
  debt,
  shelved,
  wager,
  omen,
  thread,
  act,
  pause,
  boundary,
  picture,
  suggestion,
  limelight,
  seals,
  urn,
  trials,
  contest,
  ...WORDS_RECORDS,
  ...FEATS_RECORDS,
]);

export type TableRecord = z.infer<typeof tableRecord>;
export type Kind = TableRecord['kind'];
export type RecordOf = { [R in TableRecord as R['kind']]: R };
