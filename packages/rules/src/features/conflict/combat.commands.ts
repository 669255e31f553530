import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import { does, id, optionalProse, type Refusal, refuseIf } from '../../lib';
import type { Role } from '../../model';
import { atStage, checkActsFor, logPassage, playerOf } from '../../state';
import { canCheatDeath, cheatDeath } from './blows.effects';
import { offerNextAttack } from './next-attack.effects';
import { abandon, winFully } from './outcomes.effects';

export const faceDeath = rule(
  'combat.face-death',
  { conflict: id, cheats: z.boolean() },
  {
    needsStage: true,
    check: (ctx, args) =>
      atStage(ctx, args.conflict, ['revealed', 'slaying'], ({ deathblow, resisting }) => {
        const victim = need(ctx.table, 'character', resisting.character);
        return (
          refuseIf(deathblow !== 'falling', 'No deadly blow is falling.') ??
          checkActsFor(ctx, resisting.seat) ??
          refuseIf(args.cheats && !canCheatDeath(victim), 'Cheating death takes a Mortality of 2 or more.')
        );
      }),
    decide(tx, { conflict, cheats }) {
      tx.patch('conflict', conflict, { deathblow: cheats ? 'cheated' : 'landed' });
      const fight = need(tx.table, 'conflict', conflict);
      if (cheats) {
        const victim = need(tx.table, 'character', fight.resisting.character);
        cheatDeath(tx, victim, `wounded by ${need(tx.table, 'character', fight.active.character).name}`);
      }
      if (cheats && fight.stage === 'revealed') tx.patch('reveal', 'reveal', { escape: 'cheated' });
      // A blow from the dice is still to be told. One at the victor's mercy has been.
      if (fight.stage === 'slaying') winFully(tx, fight);
    },
  },
);

function atMercy(ctx: RuleContext, conflict: string, chooser: Role, deed: string): Refusal | null {
  return atStage(
    ctx,
    conflict,
    ['held'],
    (fight) =>
      refuseIf(!fight.combat, `Only the loser of a fight can ${deed}.`) ??
      checkActsFor(ctx, playerOf(ctx.table, fight, chooser)),
  );
}

/** With `pleads` false the loser keeps silent. Either way, the victor may then strike. */
export const plead = rule(
  'combat.plead',
  { conflict: id, pleads: z.boolean(), text: optionalProse },
  {
    needsStage: true,
    check: (ctx, args) =>
      atMercy(ctx, args.conflict, 'resisting', 'plead') ??
      refuseIf(need(ctx.table, 'conflict', args.conflict).pleaded, 'The time for pleading has passed.') ??
      refuseIf(!args.pleads && args.text, 'Whoever keeps silent says nothing. Clear the plea first.'),
    decide(tx, { conflict, pleads, text }) {
      tx.patch('conflict', conflict, { pleaded: true });
      const { name } = need(tx.table, 'character', need(tx.table, 'conflict', conflict).resisting.character);
      tx.notice('conflict', pleads ? `${does(name, 'pleads')} for mercy.` : `${does(name, 'does')} not plead.`);
      logPassage(tx, 'plea', text);
    },
  },
);

/** The victor's other two choices are a hold's own: to let go is to spare, and to finish is to slay. */
export const ransom = rule(
  'combat.ransom',
  { conflict: id, text: optionalProse },
  {
    needsStage: true,
    check: (ctx, args) => atMercy(ctx, args.conflict, 'active', 'be ransomed'),
    decide(tx, { conflict, text }) {
      const fight = need(tx.table, 'conflict', conflict);
      const name = (character: string) => need(tx.table, 'character', character).name;
      abandon(tx, fight);
      offerNextAttack(tx, fight);
      tx.notice(
        'conflict',
        `${does(name(fight.active.character), 'takes')} a ransom for ${name(fight.resisting.character)}’s life.`,
      );
      logPassage(tx, 'outcome', text);
    },
  },
);
