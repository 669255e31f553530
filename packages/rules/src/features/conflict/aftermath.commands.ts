import * as z from 'zod/mini';
import type { Scene } from '../../engine/context';
import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import { id, optionalProse } from '../../lib/fields';
import { type Refusal, refuse, refuseIf } from '../../lib/refusal';
import type { Reveal } from '../../model/records/conflict';
import { vulnerabilityWords } from '../../model/records/crew';
import { fate } from '../../model/records/scores';
import { exact } from '../../state/choices.effects';
import { record } from '../../state/passages.effects';
import { choiceOf } from '../../state/seats.queries';
import { afflict } from '../../state/vulnerabilities.effects';
import { isDying } from './blows.effects';
import { conclude, tellerOf } from './outcomes.effects';

function owed(scene: Scene, roll: string, part: Reveal['owes'], check: (reveal: Reveal) => Refusal | null) {
  const reveal = scene.table.reveal.get('reveal');
  if (reveal?.roll !== roll || !reveal.owes) return refuse('That roll has already been told.');
  if (reveal.owes !== part) return refuse(`The table is waiting for the ${reveal.owes}.`);
  if (scene.table.conflict.get(reveal.conflict)?.deathblow === 'falling') {
    return refuse(`${reveal.resisting.name} may yet cheat death.`);
  }
  return choiceOf(scene, tellerOf(reveal)) ?? check(reveal);
}

export const narrate = rule(
  'conflict.narrate',
  { roll: id, text: optionalProse, vulnerability: z.nullable(vulnerabilityWords) },
  {
    check: (scene, { roll, vulnerability }) =>
      owed(scene, roll, 'narration', ({ verdict, resisting }) =>
        verdict.outcome === 'partial'
          ? refuseIf(vulnerability === null, `Name the vulnerability that ${resisting.name} is left with.`)
          : refuseIf(vulnerability !== null, 'Only a partial success leaves a vulnerability.'),
      ),
    decide(draft, { text, vulnerability }) {
      const reveal = need(draft.table, 'reveal');
      record(draft, 'outcome', text);
      if (vulnerability !== null) afflict(draft, reveal.resisting.character, vulnerability);
      if (reveal.verdict.twist) draft.put({ ...reveal, owes: 'twist' });
      else conclude(draft, reveal);
    },
  },
);

/** `fate` is null when the active character is a figure, who loses nothing. */
export const addTwist = rule(
  'conflict.twist',
  { roll: id, text: optionalProse, fate: z.nullable(fate) },
  {
    check: (scene, args) =>
      owed(scene, args.roll, 'twist', ({ active }) =>
        need(scene.table, 'character', active.character).type === 'figure'
          ? refuseIf(args.fate !== null, 'A figure has no scores to lose.')
          : refuseIf(args.fate === null, `Choose whether ${active.name} loses Mortality or Wanderlust.`),
      ),
    decide(draft, args) {
      const reveal = need(draft.table, 'reveal');
      const dying = isDying(draft.table, need(draft.table, 'conflict', reveal.conflict));
      record(draft, dying ? 'last-words' : 'twist', args.text);
      if (args.fate) exact(draft, reveal.active.character, args.fate, 'twist');
      conclude(draft, reveal);
    },
  },
);
