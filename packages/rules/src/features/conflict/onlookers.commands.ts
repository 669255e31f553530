import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import { id } from '../../lib/fields';
import { refuseIf } from '../../lib/refusal';
import { ROLES } from '../../model/dice/pool';
import { twistWords } from '../../model/records/conflict';
import { atStage } from '../../state/conflicts.queries';
import { nameOfSeat } from '../../state/seats.queries';

/** It binds nobody. A player's second suggestion replaces their first. */
export const suggestTwist = rule(
  'conflict.suggest-twist',
  { conflict: id, words: twistWords },
  {
    check: (scene, args) =>
      atStage(
        scene,
        args.conflict,
        ['gathering', 'placing', 'revealed'],
        (conflict) =>
          refuseIf(
            ROLES.some((role) => conflict[role].seat === scene.actor),
            'Twists are suggested by those outside the conflict.',
          ) ??
          refuseIf(
            conflict.stage === 'revealed' && !need(scene.table, 'reveal').verdict.twist,
            'This roll has no twist.',
          ),
      ),
    decide: (draft, args) =>
      draft.put({ kind: 'suggestion', id: draft.actor, by: nameOfSeat(draft.table, draft.actor), ...args }),
  },
);
