import type { Scene } from '../../engine/context';
import { need } from '../../engine/table';
import { type Refusal, refuseIf } from '../../lib/refusal';
import type { Character } from '../../model/records/crew';
import { castOf } from '../../state/characters.queries';
import { inPort } from '../../state/phases.queries';
import { isGm } from '../../state/seats.queries';

/** Whom this player may speak as: those they play, and for the GM any figure. In port Odysseus is everyone's. */
export function speakersOf(scene: Scene): Character[] {
  return castOf(scene.table).filter(
    ({ seat, type }) =>
      seat === scene.actor || (type === 'figure' && isGm(scene)) || (type === 'odysseus' && inPort(scene.table)),
  );
}

export function maySpeakAs(scene: Scene, character: string | null | undefined): Refusal | null {
  return refuseIf(
    character && !speakersOf(scene).some(({ id }) => id === character),
    'You can speak only as a character that you play.',
  );
}

export function speakerName({ table }: Scene, character: string | null | undefined): string | null {
  return character ? need(table, 'character', character).name : null;
}
