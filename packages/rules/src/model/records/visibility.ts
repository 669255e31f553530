import type { Kind, RecordOf } from './index';

/**
 * `story` is public, and is what undo puts back. `table` is public too, and undo leaves it alone. `held` is for the one
 * holder that the record names, and goes when their secrets are shut. `hidden` is the same, and belongs to a
 * roll, so a rewind drops it.
 */
type Visibility<K extends Kind> =
  'story' | 'table' | 'players' | 'server' | (RecordOf[K] extends { holder: string } ? 'held' | 'hidden' : never);

/** A new kind of record does not compile until it is here. */
export const VISIBILITY: { readonly [K in Kind]: Visibility<K> } = {
  key: 'server',
  urn: 'server',
  nextSeed: 'server',
  nextSeal: 'held',
  hand: 'hidden',
  note: 'held',
  omen: 'held',
  stance: 'hidden',
  links: 'players',
  boundary: 'players',
  seat: 'table',
  offices: 'table',
  act: 'table',
  pause: 'table',
  picture: 'table',
  character: 'story',
  voyage: 'story',
  island: 'story',
  conflict: 'story',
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
  thread: 'story',
  suggestion: 'story',
  limelight: 'story',
  seals: 'story',
  trials: 'story',
  contest: 'story',
  wordSheet: 'story',
  war: 'story',
  word: 'story',
  bodySheet: 'story',
  feat: 'story',
  gear: 'story',
};

/** The kinds that hold a player's words and that undo leaves alone, so that nothing has a use for their past. */
export const KEPT_ONCE: readonly Kind[] = ['note', 'omen', 'boundary', 'picture'];

function isKind(name: string): name is Kind {
  return name in VISIBILITY;
}

export function kindsOf(...visibilities: Visibility<'hand'>[]): Kind[] {
  return Object.keys(VISIBILITY)
    .filter(isKind)
    .filter((kind) => visibilities.includes(VISIBILITY[kind]));
}
