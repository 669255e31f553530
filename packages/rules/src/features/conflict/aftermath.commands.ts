import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import { id, msg, optionalProse, type Refusal, refuse, refuseIf } from '../../lib';
import { fate, type Reveal, vulnerabilityWords } from '../../model';
import { chargeToll, checkActsFor, giveVulnerability, logPassage } from '../../state';
import { isDying } from './blows.effects';
import { conclude, tellerOf } from './outcomes.effects';

function owed(ctx: RuleContext, roll: string, part: Reveal['owes'], check: (reveal: Reveal) => Refusal | null) {
  const reveal = ctx.table.reveal.get('reveal');
  if (reveal?.roll !== roll || !reveal.owes)
    return refuse(msg('roll-already-been', 'That roll has already been told.'));
  if (reveal.owes !== part)
    return refuse(
      reveal.owes === 'twist'
        ? msg('table-waiting-twist', 'The table is waiting for the twist.')
        : msg('table-waiting-narration', 'The table is waiting for the narration.'),
    );
  if (ctx.table.conflict.get(reveal.conflict)?.deathblow === 'falling') {
    return refuse(msg('may-yet-cheat', '{resisting} may yet cheat death.', { resisting: reveal.resisting.name }));
  }
  return checkActsFor(ctx, tellerOf(reveal)) ?? check(reveal);
}

export const narrate = rule(
  'conflict.narrate',
  { roll: id, text: optionalProse, vulnerability: z.nullable(vulnerabilityWords) },
  {
    needsStage: true,
    check: (ctx, { roll, vulnerability }) =>
      owed(ctx, roll, 'narration', ({ verdict, resisting }) =>
        verdict.outcome === 'partial'
          ? refuseIf(
              vulnerability === null,
              msg(
                'name-vulnerability-left',
                'Name the vulnerability that {resisting} {resisting, select, many {are} other {is}} left with.',
                { resisting: resisting.name },
              ),
            )
          : refuseIf(
              vulnerability !== null,
              msg('only-partial-success', 'Only a partial success leaves a vulnerability.'),
            ),
      ),
    decide(tx, { text, vulnerability }) {
      const reveal = need(tx.table, 'reveal');
      logPassage(tx, 'outcome', text);
      if (vulnerability !== null) giveVulnerability(tx, reveal.resisting.character, vulnerability);
      if (reveal.verdict.twist) tx.put({ ...reveal, owes: 'twist' });
      else conclude(tx, reveal);
    },
  },
);

/** `fate` is null when the active character is a figure, who loses nothing. */
export const addTwist = rule(
  'conflict.twist',
  { roll: id, text: optionalProse, fate: z.nullable(fate) },
  {
    needsStage: true,
    check: (ctx, args) =>
      owed(ctx, args.roll, 'twist', ({ active }) =>
        need(ctx.table, 'character', active.character).type === 'figure'
          ? refuseIf(args.fate !== null, msg('figure-no-scores', 'A figure has no scores to lose.'))
          : refuseIf(
              args.fate === null,
              msg(
                'choose-whether-loses',
                'Choose whether {active} {active, select, many {lose} other {loses}} Mortality or Wanderlust.',
                { active: active.name },
              ),
            ),
      ),
    decide(tx, args) {
      const reveal = need(tx.table, 'reveal');
      const dying = isDying(tx.table, need(tx.table, 'conflict', reveal.conflict));
      logPassage(tx, dying ? 'last-words' : 'twist', args.text);
      if (args.fate) chargeToll(tx, reveal.active.character, args.fate, 'twist');
      conclude(tx, reveal);
    },
  },
);
