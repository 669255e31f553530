import { asItStands } from '@wine-dark-sea/rules/chronicle/reading';
import { all, recordsOf } from '@wine-dark-sea/rules/table/table';
import { allDrafts, setAside, takeUp } from '../table/drafts';
import type { TableState } from '../table/store';
import { typedOnlyIn } from '../table/typed';
import { fieldOf, returnTo } from '../table/unsent';

const WHAT = 'Taken back';

/** The acts whose typed words go into records, and not into passages. */
const WRITES =
  /^(figure\.add|conflict\.(declare|amend|suggest-twist)|crew\.(give|make)-.*|sheet\.(add|revise)-.*|thread\.(open|reword)|death\..*|reckoning\.recruit|feat\.(add-gear|mark-failure)|words\.(add-word|injure)|option\.(bestow|rewrite-epithet))$/;

/** Whoever takes back an act has its words again, to put right. `was` is the state before the news, which erases them. */
export function returnTakenBack(was: TableState, { seat, table, story }: TableState): void {
  const act = was.table.act.get('act');
  if (!act || act.seat !== seat || !was.outbox.some(({ message }) => message.type === 'undo.take-back')) return;
  // A fresh view can bring the undoing too, if the connection dropped before its news came.
  const known = story.entries.findLastIndex(({ id }) => id === was.story.entries.at(-1)?.id);
  if (!story.entries.slice(known + 1).some(({ kind }) => kind === 'undoing')) return;

  const last = allDrafts()['last-act'];
  if (fieldOf(last, 'act') === act.act) takeUp(Object(fieldOf(last, 'drafts')), WHAT);
  else if (WRITES.test(act.type)) {
    // Its form was filled in on another device, or in one click.
    const words = new Set(typedOnlyIn(recordsOf(was.table), recordsOf(table)));
    if (words.size) setAside(WHAT, [...words].join('\n'));
  }

  for (const { id, name, text, spot } of all(was.table, 'island')) {
    if (table.island.has(id)) continue;
    takeUp({ spot, ...(act.type === 'island.landfall' && { landfall: { name, text }, 'own-island': true }) }, WHAT);
  }

  const reveal = table.reveal.get('reveal');
  const struck = new Set(asItStands(story.entries).flatMap(({ struck = [] }) => struck.map(({ id }) => id)));
  for (const entry of asItStands(was.story.entries)) {
    if (entry.kind !== 'passage' || entry.seat !== seat || !struck.has(entry.id)) continue;
    const { voice, text } = entry;
    if (voice === 'epilogue') returnTo('epilogue', text);
    else if (voice === 'free' || !reveal?.owes) returnTo('story', text);
    else takeUp({ [`${reveal.owes}:${reveal.roll}`]: { text, vulnerability: '', fate: null } }, WHAT);
  }
}
