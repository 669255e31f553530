import type { Table } from '../../engine';
import { type Message, msg, type Phrase } from '../../lib';
import type { Gauge } from '../../model';
import type { BodySheet, Entrant, Feat, Terms } from '../../model/records/feats';
import type { Attempt, Play } from './attempt.effects';

/** A roll that is still to be made: its dice, what they must do, and the words for making it and for declining it. */
export type Prospect = { dice: number[]; needs: Message; verb?: Message; stop?: Message | null };

/** How one family of feats is played. The catalogue says which feats have this shape, and in what they differ. */
export type Shape = {
  /** The GM’s terms in words. */
  setting(terms: Terms): Message;
  prospect(feat: Feat, entrant: Entrant, sheet: BodySheet): Prospect;
  /** Returns the deed’s title. */
  roll(attempt: Attempt): Message;
  /** The verdict, once there is one. Without this, the feat is decided when everyone has a result. */
  judge?(play: Play): Message | null;
  gauge(feat: Feat, entrant: Entrant, table: Table): Omit<Gauge, 'label'>;
};

/** A result is worded to follow a name, and also stands alone beside one. */
export function didOf(name: string, deed: Phrase): Message {
  return msg('name-does', '{name} {deed}', { name, deed });
}

/** The result of one attempt, which is also its deed’s title. */
export function outcomeSaid({ name, result }: Entrant): Message {
  return didOf(name, result?.said ?? msg('goes', 'goes on'));
}
