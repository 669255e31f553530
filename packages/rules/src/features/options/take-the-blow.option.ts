import * as z from 'zod/mini';
import type { Option } from '../../engine/option';
import { rule } from '../../engine/rule';
import { id } from '../../lib/fields';
import { refuseIf } from '../../lib/refusal';
import { ableMariners, ODYSSEUS, odysseusOf } from '../../state/characters.queries';
import { answering, canPayToll, debtsOf, payToll } from '../../state/choices.effects';
import { changeScores } from '../../state/scores.effects';

/** With no mariner named, Odysseus pays. */
export const passBlow = rule(
  'option.pass-blow',
  { debt: id, mariner: z.nullable(id) },
  {
    check: (scene, { debt, mariner }) =>
      answering(scene, debt, 'toll', () =>
        refuseIf(
          mariner !== null && !ableMariners(scene.table).some(({ id }) => id === mariner),
          'That mariner cannot take the blow.',
        ),
      ),
    decide(draft, args) {
      const toll = debtsOf(draft.table, 'toll').find(({ id }) => id === args.debt);
      const mariner = ableMariners(draft.table).find(({ id }) => id === args.mariner);
      if (!toll) return;
      if (!mariner) return payToll(draft, toll);
      const { fate } = toll.owing;
      draft.remove(toll);
      changeScores(draft, mariner, { ...mariner.scores, [fate]: mariner.scores[fate] - 1 }, 'blow');
    },
  },
);

export const takeTheBlow: Option = {
  name: 'Take the blow',
  line: 'Odysseus may pass the cost of a twist, or of an escape from death, to a mariner, though it be the end of them.',
  rules: [passBlow],
  holdsOpen: (table, { character, owing }) =>
    character === ODYSSEUS && canPayToll(odysseusOf(table).scores, owing.fate) && ableMariners(table).length > 0,
};
