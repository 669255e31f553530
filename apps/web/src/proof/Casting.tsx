import { awaitedRoles, mayStartOver } from '@wine-dark-sea/rules/conflict/hands';
import type { Conflict } from '@wine-dark-sea/rules/conflict/records';
import { startOver } from '@wine-dark-sea/rules/conflict/rolling';
import { nameOfSeat } from '@wine-dark-sea/rules/seats/seats';
import type { Scene } from '@wine-dark-sea/rules/table/scene';
import { need } from '@wine-dark-sea/rules/table/table';
import { listed } from '@wine-dark-sea/rules/table/wording';
import { Act } from '../table/Act';
import { type Cue, theirs, yours } from '../table/Step';
import { isOurs } from './contributions';

/** What the stage shows while a contribution is awaited, which is usually for a moment. Null once the dice are cast. */
export function casting(scene: Scene, conflict: Conflict) {
  const awaited = awaitedRoles(scene.table);
  if (awaited.length === 0) return null;
  const seals = need(scene.table, 'seals');
  const stuck = awaited.find((role) => mayStartOver(scene, conflict[role].seat) && !isOurs(seals[role].commitment));
  const away = awaited.map((role) => conflict[role].seat).filter((seat) => scene.presence[seat] !== 'here');
  const waiting = away.length
    ? ` Waiting for ${listed(away.map((seat) => nameOfSeat(scene.table, seat)))} to come back.`
    : '';
  const cue: Cue = !stuck
    ? theirs(`The dice are being cast…${waiting}`)
    : conflict[stuck].seat === scene.actor
      ? theirs('The dice are waiting for the browser in which you said ready. If that has gone, start the roll over.')
      : yours(
          `the dice cannot be cast without ${nameOfSeat(scene.table, conflict[stuck].seat)}, who is away. Wait, or start the roll over.`,
        );
  const footer = stuck && (
    <Act rule={startOver} args={{ roll: seals.roll }}>
      Start the roll over
    </Act>
  );
  return { cue, footer };
}
