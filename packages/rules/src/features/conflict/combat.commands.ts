import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import { id, type Message, msg, optionalProse, type Refusal, refuseIf } from '../../lib';
import type { Role } from '../../model';
import { atStage, checkActsFor, logPassage, playerOf, stockWords } from '../../state';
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
          refuseIf(deathblow !== 'falling', msg('no-deadly-blow', 'No deadly blow is falling.')) ??
          checkActsFor(ctx, resisting.seat) ??
          refuseIf(
            args.cheats && !canCheatDeath(victim),
            msg('cheating-death-takes', 'Cheating death takes a Mortality of 2 or more.'),
          )
        );
      }),
    decide(tx, { conflict, cheats }) {
      tx.patch('conflict', conflict, { deathblow: cheats ? 'cheated' : 'landed' });
      const fight = need(tx.table, 'conflict', conflict);
      if (cheats) {
        const victim = need(tx.table, 'character', fight.resisting.character);
        cheatDeath(
          tx,
          victim,
          stockWords(tx.table, 'woundedBy', { name: need(tx.table, 'character', fight.active.character).name }),
        );
      }
      if (cheats && fight.stage === 'revealed') tx.patch('reveal', 'reveal', { escape: 'cheated' });
      // A blow from the dice is still to be told. One at the victor's mercy has been.
      if (fight.stage === 'slaying') winFully(tx, fight);
    },
  },
);

function atMercy(ctx: RuleContext, conflict: string, chooser: Role, reason: Message): Refusal | null {
  return atStage(
    ctx,
    conflict,
    ['held'],
    (fight) => refuseIf(!fight.combat, reason) ?? checkActsFor(ctx, playerOf(ctx.table, fight, chooser)),
  );
}

/** With `pleads` false the loser keeps silent. Either way, the victor may then strike. */
export const plead = rule(
  'combat.plead',
  { conflict: id, pleads: z.boolean(), text: optionalProse },
  {
    needsStage: true,
    check: (ctx, args) =>
      atMercy(ctx, args.conflict, 'resisting', msg('only-loser-fight', 'Only the loser of a fight can plead.')) ??
      refuseIf(
        need(ctx.table, 'conflict', args.conflict).pleaded,
        msg('time-pleading-passed', 'The time for pleading has passed.'),
      ) ??
      refuseIf(
        !args.pleads && args.text,
        msg('whoever-keeps-silent', 'Whoever keeps silent says nothing. Clear the plea first.'),
      ),
    decide(tx, { conflict, pleads, text }) {
      tx.patch('conflict', conflict, { pleaded: true });
      const { name } = need(tx.table, 'character', need(tx.table, 'conflict', conflict).resisting.character);
      tx.notice(
        'conflict',
        pleads
          ? msg('pleads-mercy', '{name} {name, select, many {plead} other {pleads}} for mercy.', { name })
          : msg('not-plead', '{name} {name, select, many {do} other {does}} not plead.', { name }),
      );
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
    check: (ctx, args) =>
      atMercy(
        ctx,
        args.conflict,
        'active',
        msg('only-loser-fight-ransomed', 'Only the loser of a fight can be ransomed.'),
      ),
    decide(tx, { conflict, text }) {
      const fight = need(tx.table, 'conflict', conflict);
      const name = (character: string) => need(tx.table, 'character', character).name;
      abandon(tx, fight);
      offerNextAttack(tx, fight);
      tx.notice(
        'conflict',
        msg('takes-ransom-life', '{name} {name, select, many {take} other {takes}} a ransom for {captive}’s life.', {
          name: name(fight.active.character),
          captive: name(fight.resisting.character),
        }),
      );
      logPassage(tx, 'outcome', text);
    },
  },
);
