import { plot } from '../fate/path';
import { deal } from '../seats/casting';
import { gmOrKeeperOnly, seatsOf } from '../seats/seats';
import type { Draft } from '../table/draft';
import { refuseIf } from '../table/refusal';
import { rule } from '../table/rule';
import { listed } from '../table/wording';
import { during } from '../voyage/phases';
import { crewOf, fullName, marinersOf, odysseusOf } from './characters';
import { exampleEpithet, exampleMariner, exampleMotivation } from './examples';
import { enlist, type Gift, giftsOwed, marinersOwed, sharedGiftsOwed, startingScores, stillMissing } from './muster';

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
