import { need, type RuleContext } from '../../engine';
import { msg, type Refusal, refuseIf } from '../../lib';
import type { Character } from '../../model';
import { castOf, inPort, isGm } from '../../state';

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
    msg('speak-only-character', 'You can speak only as a character that you play.'),
  );
}

export function speakerName({ table }: RuleContext, character: string | null | undefined): string | null {
  return character ? need(table, 'character', character).name : null;
}
