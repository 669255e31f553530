import * as z from 'zod/mini';
import { conflict, hand, momentum, reveal, setback, suggestion } from './conflict';
import { contest } from './contest';
import { character } from './crew';
import { edition, revision } from './edition';
import { epilogue, openInvocation, pendingChoice, pledge, purse, reckoning, recruit, waypoint } from './fate';
import { FEATS_RECORDS } from './feats';
import { shelved, wager } from './options';
import { answers, encounter, planRecord, signs } from './oracle';
import { absence, clock, pace } from './pace';
import { emblem, picture } from './pictures';
import { nextSeal, nextSeed, rollSecrets, seals } from './proof';
import { boundary, pause } from './safety';
import { key, links, offices, seat, seatRequest } from './seats';
import { trials } from './solo';
import { spotlight, turnOrder, visit } from './spotlight';
import { thread } from './threads';
import { act } from './undo';
import { island, note, voyage } from './voyage';
import { WORDS_RECORDS } from './war-of-words';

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
  openInvocation,
  pendingChoice,
  shelved,
  wager,
  planRecord,
  thread,
  act,
  pause,
  boundary,
  picture,
  suggestion,
  turnOrder,
  spotlight,
  visit,
  emblem,
  seals,
  rollSecrets,
  nextSeed,
  nextSeal,
  trials,
  contest,
  pace,
  clock,
  absence,
  signs,
  encounter,
  answers,
  edition,
  revision,
  seatRequest,
  ...WORDS_RECORDS,
  ...FEATS_RECORDS,
]);

export type TableRecord = z.infer<typeof tableRecord>;
export type Kind = TableRecord['kind'];
export type RecordOf = { [R in TableRecord as R['kind']]: R };
