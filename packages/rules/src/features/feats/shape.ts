import type { Table } from '../../engine';
import type { Gauge } from '../../model';
import type { BodySheet, Entrant, Feat, Terms } from '../../model/records/feats';
import type { Attempt, Play } from './attempt.effects';

/** A roll that is still to be made: its dice, what they must do, and the words for making it and for declining it. */
export type Prospect = { dice: number[]; needs: string; verb?: string; stop?: string | null };

/** How one family of feats is played. The catalogue says which feats have this shape, and in what they differ. */
export type Shape = {
  /** The GM’s terms in words. */
  setting(terms: Terms): string;
  prospect(feat: Feat, entrant: Entrant, sheet: BodySheet): Prospect;
  /** Returns the deed’s title. */
  roll(attempt: Attempt): string;
  /** The verdict, once there is one. Without this, the feat is decided when everyone has a result. */
  judge?(play: Play): string | null;
  gauge(feat: Feat, entrant: Entrant, table: Table): Omit<Gauge, 'label'>;
};

/** The result of one attempt, which is also its deed’s title. */
export function outcomeSaid({ name, result }: Entrant): string {
  return `${name} ${result?.said ?? 'goes on'}`;
}
