import { need, type Table } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import type { Voyager } from '../../model/records/crew';
import { type Fate, spentFates } from '../../model/records/scores';
import { fullName, marinersOf, odysseusOf } from '../../state/characters.queries';
import { involving, rolesOf } from '../../state/conflicts.queries';
import { isOver, whereabouts } from '../../state/phases.queries';
import { leavePlay } from '../conflict/outcomes.effects';
import { mourn } from '../crew/invocations.effects';

/** Whoever spends their last point sees that conflict through, ties and holds included, before their fate arrives. */
function fatesDue(table: Table, character: Voyager): Fate[] {
  const fates = spentFates(character.scores);
  const playingOut = () =>
    involving(table, character.id).some((conflict) =>
      rolesOf(conflict, character.id).some((role) => conflict[role].spentLast),
    );
  return fates.length && playingOut() ? [] : fates;
}

/** Called only when no roll is live. */
export function meetFates(draft: Draft): void {
  const { phase } = need(draft.table, 'voyage');
  if (phase === 'crew' || isOver(draft.table)) return;

  for (const mariner of marinersOf(draft.table)) {
    // Where both run out together, death comes first.
    const [fate] = fatesDue(draft.table, mariner);
    if (!fate) continue;
    const lost = { fate, where: whereabouts(draft.table), how: mariner.doom?.how ?? '' };
    draft.put({ ...mariner, lost });
    draft.log({ kind: 'loss', character: mariner.id, name: fullName(mariner), ...lost });
    if (fate === 'mortality') mourn(draft, mariner, mariner.doom?.narrator ?? null);
    leavePlay(draft, mariner.id);
    // A conflict that went with them may have been all that kept someone else's fate waiting.
    meetFates(draft);
    return;
  }

  const [fate, both] = fatesDue(draft.table, odysseusOf(draft.table));
  if (!fate) return;
  draft.clear('conflict', 'contest', 'reveal', 'momentum', 'setback', 'reckoning', 'pledge', 'recruit', 'debt');
  if (phase === 'sea') draft.patch('voyage', 'voyage', { island: null });
  if (both) draft.patch('voyage', 'voyage', { phase: 'crossroads' });
  else endVoyage(draft, fate);
}

export function endVoyage(draft: Draft, fate: Fate): void {
  draft.patch('voyage', 'voyage', { phase: 'ended', ending: fate });
  draft.log({ kind: 'ending', fate, where: whereabouts(draft.table) });
  const odysseus = odysseusOf(draft.table);
  if (fate === 'mortality') mourn(draft, odysseus, odysseus.doom?.narrator ?? null);
}
