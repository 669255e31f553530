import type { Kind, RecordOf } from './index';

/**
 * `story` is public, and is what undo puts back. `table` is public too, and undo leaves it alone. `held` is for the one
 * holder that the record names, and goes when their secrets are shut. `hidden` is the same, and belongs to a
 * roll, so a rewind drops it.
 */
type Visibility<K extends Kind> =
  'story' | 'table' | 'players' | 'server' | (RecordOf[K] extends { holder: string } ? 'held' | 'hidden' : never);

/** A new kind of record does not compile until it is here. Views and saved files list records in this order. */
export const VISIBILITY: { readonly [K in Kind]: Visibility<K> } = {
  seat: 'table',
  offices: 'table',
  links: 'players',
  key: 'server',
  character: 'story',
  voyage: 'story',
  island: 'story',
  note: 'held',
  conflict: 'story',
  hand: 'hidden',
  reveal: 'story',
  momentum: 'story',
  setback: 'story',
  waypoint: 'story',
  purse: 'story',
  reckoning: 'story',
  pledge: 'story',
  recruit: 'story',
  epilogue: 'story',
  elegy: 'story',
  debt: 'story',
  shelved: 'story',
  wager: 'story',
  omen: 'held',
  thread: 'story',
  act: 'table',
  pause: 'table',
  boundary: 'players',
  picture: 'table',
  suggestion: 'story',
  limelight: 'story',
  spotlight: 'story',
  visit: 'story',
  emblem: 'story',
  seals: 'story',
  urn: 'server',
  nextSeed: 'server',
  nextSeal: 'held',
  trials: 'story',
  contest: 'story',
  wordSheet: 'story',
  war: 'story',
  stance: 'hidden',
  word: 'story',
  bodySheet: 'story',
  feat: 'story',
  gear: 'story',
  pace: 'table',
  clock: 'table',
  absence: 'table',
  signs: 'held',
  encounter: 'story',
  answers: 'held',
  edition: 'table',
  revision: 'table',
  seatRequest: 'players',
};

/** The kinds that hold a player's words and that undo leaves alone, so that nothing has a use for their past. */
export const KEPT_ONCE: readonly Kind[] = ['note', 'omen', 'boundary', 'picture', 'edition', 'revision'];

function isKind(name: string): name is Kind {
  return name in VISIBILITY;
}

export function kindsOf(...visibilities: Visibility<'hand'>[]): Kind[] {
  return Object.keys(VISIBILITY)
    .filter(isKind)
    .filter((kind) => visibilities.includes(VISIBILITY[kind]));
}
