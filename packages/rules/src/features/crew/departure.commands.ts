import { rule } from '../../engine/rule';
import type { Draft } from '../../engine/transaction';
import { refuseIf } from '../../lib/refusal';
import { listed } from '../../lib/wording';
import { deal } from '../../state/casting.effects';
import { crewOf, fullName, marinersOf, odysseusOf } from '../../state/characters.queries';
import { during } from '../../state/phases.queries';
import { plot } from '../../state/scores.effects';
import { gmOrKeeperOnly, seatsOf } from '../../state/seats.queries';
import { exampleEpithet, exampleMariner, exampleMotivation } from './examples.queries';
import {
  enlist,
  type Gift,
  giftsOwed,
  marinersOwed,
  sharedGiftsOwed,
  startingScores,
  stillMissing,
} from './requirements.effects';

/** Who still owes this gift: seats first, then null for each that the table owes. */
function debtors({ table }: Draft, gift: Gift): (string | null)[] {
  const times = <T>(length: number, debtor: T) => Array.from({ length }, () => debtor);
  return [
    ...seatsOf(table).flatMap(({ id }) => times(giftsOwed(table, gift, id), id)),
    ...times(sharedGiftsOwed(table, gift), null),
  ];
}

export const fillCrew = rule(
  'crew.fill',
  {},
  {
    check: (scene) => during(scene, 'crew') ?? refuseIf(stillMissing(scene.table).length === 0, 'Nothing is missing.'),
    decide(draft) {
      const { env } = draft;
      for (const by of debtors(draft, 'epithets')) {
        const odysseus = odysseusOf(draft.table);
        const epithet = { id: env.newId(), by, ...exampleEpithet(draft.table, env.pick) };
        draft.put({ ...odysseus, epithets: [...odysseus.epithets, epithet] });
      }
      for (const by of debtors(draft, 'motivations')) {
        const odysseus = odysseusOf(draft.table);
        const motivation = { id: env.newId(), by, words: exampleMotivation(draft.table, env.pick) };
        draft.put({ ...odysseus, motivations: [...odysseus.motivations, motivation] });
      }
      for (const seat of seatsOf(draft.table)) {
        while (marinersOwed(draft.table, seat.id) > 0) {
          enlist(draft, seat.id, exampleMariner(draft.table, env.pick), false);
        }
      }
    },
  },
);

export const setSail = rule(
  'crew.set-sail',
  {},
  {
    check(scene) {
      const [missing] = stillMissing(scene.table);
      return (
        gmOrKeeperOnly(scene, 'set sail') ??
        during(scene, 'crew') ??
        refuseIf(scene.table.seat.size < 2, 'Invite a friend, or sail alone against the Fates.') ??
        (missing ? { reason: missing } : null)
      );
    },
    epithets: ({ table }) => crewOf(table).flatMap(({ epithets }) => epithets),
    decide(draft) {
      const scores = startingScores(draft.table);
      draft.put({ ...odysseusOf(draft.table), scores });
      plot(draft, scores);
      draft.patch('voyage', 'voyage', { phase: 'sea' });
      deal(draft);
      const mariners = listed(marinersOf(draft.table).map(fullName));
      draft.notice(
        'voyage',
        `The ship leaves Ithaca. ${mariners ? `With Odysseus sail ${mariners}` : 'Odysseus sails alone'}.`,
      );
      draft.log({ kind: 'scores', cause: 'start', character: 'odysseus', name: 'Odysseus', from: scores, to: scores });
    },
  },
);
