import type { RuleContext } from '../../engine/context';
import { need } from '../../engine/table';
import { type Refusal, refuseIf } from '../../lib/refusal';
import type { Character } from '../../model/records/crew';
import { castOf } from '../../state/characters.queries';
import { inPort } from '../../state/phases.queries';
import { isGm } from '../../state/seats.queries';

/** Whom this player may speak as: those they play, and for the GM any figure. In port Odysseus is everyone's. */
export function speakersOf(ctx: RuleContext): Character[] {
  return castOf(ctx.table).filter(
    ({ seat, type }) =>
      seat === ctx.actor || (type === 'figure' && isGm(ctx)) || (type === 'odysseus' && inPort(ctx.table)),
  );
}

export function maySpeakAs(ctx: RuleContext, character: string | null | undefined): Refusal | null {
  return refuseIf(
    character && !speakersOf(ctx).some(({ id }) => id === character),
    'You can speak only as a character that you play.',
  );
}

export function speakerName({ table }: RuleContext, character: string | null | undefined): string | null {
  return character ? need(table, 'character', character).name : null;
}
