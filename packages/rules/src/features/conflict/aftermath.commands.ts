import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import { does, id, optionalProse, type Refusal, refuse, refuseIf } from '../../lib';
import { fate, type Reveal, vulnerabilityWords } from '../../model';
import { chargeToll, checkActsFor, giveVulnerability, logPassage } from '../../state';
import { isDying } from './blows.effects';
import { conclude, tellerOf } from './outcomes.effects';

function owed(ctx: RuleContext, roll: string, part: Reveal['owes'], check: (reveal: Reveal) => Refusal | null) {
  const reveal = ctx.table.reveal.get('reveal');
  if (reveal?.roll !== roll || !reveal.owes) return refuse('That roll has already been told.');
  if (reveal.owes !== part) return refuse(`The table is waiting for the ${reveal.owes}.`);
  if (ctx.table.conflict.get(reveal.conflict)?.deathblow === 'falling') {
    return refuse(`${reveal.resisting.name} may yet cheat death.`);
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
          ? refuseIf(vulnerability === null, `Name the vulnerability that ${does(resisting.name, 'is')} left with.`)
          : refuseIf(vulnerability !== null, 'Only a partial success leaves a vulnerability.'),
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
          ? refuseIf(args.fate !== null, 'A figure has no scores to lose.')
          : refuseIf(args.fate === null, `Choose whether ${does(active.name, 'loses')} Mortality or Wanderlust.`),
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
