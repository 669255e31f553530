import { need, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { type Fate, spentFates, type Voyager } from '../../model';
import {
  fullName,
  involving,
  isAlone,
  islandOf,
  isOver,
  marinersOf,
  odysseusOf,
  rolesOf,
  whereabouts,
} from '../../state';
import { leavePlay } from '../conflict/outcomes.effects';
import { beginInvocation } from '../crew/invocations.effects';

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
export function applyZeroScores(tx: Transaction): void {
  const { phase } = need(tx.table, 'voyage');
  if (phase === 'crew' || isOver(tx.table)) return;

  for (const mariner of marinersOf(tx.table)) {
    // Where both run out together, death comes first.
    const [fate] = fatesDue(tx.table, mariner);
    if (!fate) continue;
    const lost = { fate, where: whereabouts(tx.table), how: mariner.doom?.how ?? '' };
    tx.put({ ...mariner, lost });
    tx.log({ kind: 'loss', character: mariner.id, name: fullName(mariner), ...lost });
    if (fate === 'mortality') beginInvocation(tx, mariner, mariner.doom?.narrator ?? null);
    leavePlay(tx, mariner.id);
    // A conflict that went with them may have been all that kept someone else's fate waiting.
    applyZeroScores(tx);
    return;
  }

  const [fate, both] = fatesDue(tx.table, odysseusOf(tx.table));
  if (!fate) return;
  tx.clear(
    'conflict',
    'contest',
    'reveal',
    'momentum',
    'setback',
    'reckoning',
    'pledge',
    'recruit',
    'debt',
    'spotlight',
  );
  if (phase === 'sea') tx.patch('voyage', 'voyage', { island: null });
  if (both) tx.patch('voyage', 'voyage', { phase: 'crossroads' });
  else endVoyage(tx, fate);
}

export function endVoyage(tx: Transaction, fate: Fate): void {
  tx.patch('voyage', 'voyage', { phase: 'ended', ending: fate });
  const odysseus = odysseusOf(tx.table);
  const motivations = odysseus.motivations.map(({ words, standing = 'open' }) => ({ words, standing }));
  // A group tells its own ending, and so does whoever has slain him.
  const isFated = isAlone(tx.table) && !odysseus.doom?.narrator;
  const text = isFated && tx.table.omen.get(islandOf(tx.table)?.id ?? '')?.plan.ends?.[fate];
  tx.log({ kind: 'ending', fate, where: whereabouts(tx.table), motivations, ...(text && { text }) });
  if (fate === 'mortality') beginInvocation(tx, odysseus, odysseus.doom?.narrator ?? null);
}
