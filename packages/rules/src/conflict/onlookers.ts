import { nameOfSeat } from '../seats/seats';
import { id } from '../table/fields';
import { refuseIf } from '../table/refusal';
import { rule } from '../table/rule';
import { need } from '../table/table';
import { atStage } from './list';
import { ROLES } from './pool';
import { twistWords } from './records';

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
