import { type Conflict, listed, nameOfSeat, need, type RuleContext } from '@wine-dark-sea/rules/core';
import { awaitedRoles, mayStartOver, startOver } from '@wine-dark-sea/rules/features';
import { isOurs } from '../../session/contributions';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { type Prompt, theirs, yours } from '../../widgets/stage/Step';

/** What the stage shows while a contribution is awaited, which is usually for a moment. Null once the dice are cast. */
export function awaitingDice(ctx: RuleContext, conflict: Conflict) {
  const awaited = awaitedRoles(ctx.table);
  if (awaited.length === 0) return null;
  const seals = need(ctx.table, 'seals');
  const stuck = awaited.find((role) => mayStartOver(ctx, conflict[role].seat) && !isOurs(seals[role].commitment));
  const away = awaited.map((role) => conflict[role].seat).filter((seat) => ctx.presence[seat] !== 'here');
  const waiting = away.length
    ? ` Waiting for ${listed(away.map((seat) => nameOfSeat(ctx.table, seat)))} to come back.`
    : '';
  const prompt: Prompt = !stuck
    ? theirs(`The dice are being cast…${waiting}`)
    : conflict[stuck].seat === ctx.actor
      ? theirs('The dice are waiting for the browser in which you said ready. If that has gone, start the roll over.')
      : yours(
          `the dice cannot be cast without ${nameOfSeat(ctx.table, conflict[stuck].seat)}, who is away. Wait, or start the roll over.`,
        );
  const footer = stuck && (
    <CommandButton rule={startOver} args={{ roll: seals.roll }}>
      Start the roll over
    </CommandButton>
  );
  return { prompt, footer };
}
