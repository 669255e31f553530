import * as z from 'zod/mini';
import type { Scene } from '../../engine/context';
import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { between, id } from '../../lib/fields';
import { type Refusal, refuse, refuseIf } from '../../lib/refusal';
import { counted } from '../../lib/wording';
import { fullEpithet, MAX_QUALITIES, marinerSheet, motivationWords } from '../../model/records/crew';
import { fate, MAX_SCORE } from '../../model/records/scores';
import { marinersEach, pointsEach } from '../../model/records/voyage';
import { fullName, odysseusOf, styled } from '../../state/characters.queries';
import { during, inPort, notOver } from '../../state/phases.queries';
import { gmOrKeeperOnly, isGm, nameOfSeat } from '../../state/seats.queries';
import { enlist, type Gift, giftsOwed, marinersOwed, roomAboard, sharedGiftsOwed } from './requirements.effects';

function mayGive(scene: Scene, gift: Gift): Refusal | null {
  const { table, actor } = scene;
  const shared = inPort(table) && sharedGiftsOwed(table, gift) > 0;
  return (
    notOver(scene) ??
    refuseIf(
      giftsOwed(table, gift, actor) === 0 && !shared,
      `You have already given Odysseus your share of his ${gift}.`,
    ) ??
    refuseIf(odysseusOf(table)[gift].length >= MAX_QUALITIES, `Odysseus has ${MAX_QUALITIES} ${gift} already.`)
  );
}

/** A player's share is their own, and any further gift is the table's. */
function giver(draft: Draft, gift: Gift): { id: string; by: string | null } {
  return { id: draft.env.newId(), by: giftsOwed(draft.table, gift, draft.actor) ? draft.actor : null };
}

function announce(draft: Draft, text: string): void {
  if (!inPort(draft.table)) draft.notice('crew', text);
}

export const giveEpithet = rule(
  'crew.give-epithet',
  { epithet: fullEpithet },
  {
    check: (scene) => mayGive(scene, 'epithets'),
    epithets: (_, { epithet }) => [epithet],
    decide(draft, { epithet }) {
      const odysseus = odysseusOf(draft.table);
      draft.put({ ...odysseus, epithets: [...odysseus.epithets, { ...giver(draft, 'epithets'), ...epithet }] });
      announce(draft, `${nameOfSeat(draft.table, draft.actor)} names him ${styled(odysseus.name, epithet)}.`);
    },
  },
);

export const giveMotivation = rule(
  'crew.give-motivation',
  { words: motivationWords },
  {
    check: (scene) => mayGive(scene, 'motivations'),
    decide(draft, { words }) {
      const odysseus = odysseusOf(draft.table);
      draft.put({ ...odysseus, motivations: [...odysseus.motivations, { ...giver(draft, 'motivations'), words }] });
      announce(draft, `${nameOfSeat(draft.table, draft.actor)} gives Odysseus a reason to sail: “${words}”.`);
    },
  },
);

export const makeMariner = rule(
  'crew.make-mariner',
  { sheet: marinerSheet },
  {
    check: (scene) =>
      notOver(scene) ??
      refuseIf(marinersOwed(scene.table, scene.actor) === 0, 'You have made your share of the mariners.') ??
      roomAboard(scene.table),
    epithets: (_, { sheet }) => [sheet.epithet],
    decide(draft, { sheet }) {
      announce(draft, `The crew is joined by ${fullName(enlist(draft, draft.actor, sheet, false))}.`);
    },
  },
);

export const removeMariner = rule(
  'crew.remove-mariner',
  { character: id },
  {
    check(scene, args) {
      const mariner = scene.table.character.get(args.character);
      if (mariner?.type !== 'mariner') return refuse('There is no such mariner.');
      return (
        during(scene, 'crew') ??
        refuseIf(mariner.maker !== scene.actor && !isGm(scene), 'Only their maker or the GM can remove a mariner.')
      );
    },
    decide: (draft, { character }) => draft.remove({ kind: 'character', id: character }),
  },
);

/** Null goes back to the suggested score, which follows the number of players. */
export const setStartingScore = rule(
  'crew.set-score',
  { fate, score: z.nullable(between(1, MAX_SCORE, 'A starting score')) },
  {
    check: (scene) => during(scene, 'crew'),
    decide(draft, args) {
      const { start } = need(draft.table, 'voyage');
      draft.patch('voyage', 'voyage', { start: { ...start, [args.fate]: args.score } });
    },
  },
);

export const setMarinersEach = rule(
  'crew.set-mariners',
  { each: marinersEach },
  {
    check: (scene) => during(scene, 'crew'),
    decide: (draft, { each }) => draft.patch('voyage', 'voyage', { marinersEach: each }),
  },
);

export const setPointsEach = rule(
  'voyage.set-points',
  { each: pointsEach },
  {
    check: (scene) => (inPort(scene.table) ? null : (gmOrKeeperOnly(scene, 'change this at sea') ?? notOver(scene))),
    decide(draft, { each }) {
      draft.patch('voyage', 'voyage', { pointsEach: each });
      if (!inPort(draft.table))
        draft.notice(
          'settings',
          `From the next reckoning on, each player gets ${counted(each, 'point')} of each kind.`,
        );
    },
  },
);
