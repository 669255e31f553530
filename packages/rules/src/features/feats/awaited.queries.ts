import { type AwaitedMove, type MoveTask, need, type Table } from '../../engine';
import type { Entrant, Feat } from '../../model/records/feats';
import { gmOf, seatInContest } from '../../state';
import { shapeIdOf } from './shape-ids';

export function stillIn({ entrants }: Feat): Entrant[] {
  return entrants.filter(({ result }) => !result);
}

/** The rolls that everyone among these has made. */
export function roundsDone(entrants: readonly Entrant[]): number {
  return entrants.length ? Math.min(...entrants.map(({ rolls }) => rolls)) : 0;
}

export function strikes(feat: Feat, { foe }: Entrant): boolean {
  return !foe || feat.terms.mutual;
}

/** Who may roll now. The preliminary checks are all made before anything else. */
export function dueOf(feat: Feat): Entrant[] {
  if (feat.verdict !== null || feat.door) return [];
  const entrants = stillIn(feat);
  const unready = entrants.filter(({ readied }) => !readied);
  if (unready.length) return unready;
  const behind = (some: Entrant[]) => some.filter(({ rolls }) => rolls === roundsDone(some));
  switch (shapeIdOf(feat.terms)) {
    case 'blows':
      return behind(entrants.filter((entrant) => strikes(feat, entrant))).slice(0, 1);
    case 'track':
      return behind(entrants);
    case 'stalk':
      return entrants.filter(({ rolls }) => rolls === 0);
    default:
      return entrants;
  }
}

export function awaitedInFeat(table: Table): AwaitedMove[] {
  const feat = need(table, 'feat');
  const from = (task: MoveTask, { character }: { character: string }) => ({
    // Whether to cheat death stays with the character's own player.
    seat: task === 'face-death' ? need(table, 'character', character).seat : seatInContest(table, character),
    task,
    character,
  });
  if (feat.door) return [from('face-death', feat.door)];
  if (feat.verdict !== null) return [{ seat: gmOf(table), task: 'end-feat' }];
  return dueOf(feat).map((entrant) => from('roll-feat', entrant));
}
