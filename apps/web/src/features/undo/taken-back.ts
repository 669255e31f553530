import { all, resolveEdits } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { restoreDrafts } from '../../session/drafts';
import type { Session } from '../../session/session';
import type { TableState } from '../../session/store';
import { draftsOfCommand, returnTo } from '../unsent/unsent';

const WHAT = t('Taken back');

/** Whoever takes back an act has its words again, to put right. `was` is the state before the news, which erases them. */
export function returnTakenBack(was: TableState, { seat, table, story }: TableState): void {
  const act = was.table.act.get('act');
  if (!act || act.seat !== seat || !was.outbox.some(({ message }) => message.type === 'undo.take-back')) return;
  // A fresh view can bring the undoing too, if the connection dropped before its news came.
  const known = story.entries.findLastIndex(({ id }) => id === was.story.entries.at(-1)?.id);
  if (!story.entries.slice(known + 1).some(({ kind }) => kind === 'undoing')) return;

  for (const { id, name, text, spot } of all(was.table, 'island')) {
    if (table.island.has(id)) continue;
    restoreDrafts(
      { spot, ...(act.type === 'island.landfall' && { landfall: { name, text }, 'own-island': true }) },
      WHAT,
    );
  }

  const forms = draftsOfCommand(act.act) ?? {};
  const struck = new Set(resolveEdits(story.entries).flatMap(({ struck = [] }) => struck.map(({ id }) => id)));
  for (const entry of resolveEdits(was.story.entries)) {
    if (!(entry.kind === 'passage' || entry.kind === 'question') || entry.seat !== seat || !struck.has(entry.id))
      continue;
    // A plan's words are still in the plan.
    if (!act.type.startsWith('oracle.')) returnTo('story', entry.text);
  }
  restoreDrafts(forms, WHAT);
}

export function returnWhatIsTakenBack(session: Session): void {
  session.on('view', (was) => returnTakenBack(was, session.state));
  session.on('news', (was) => returnTakenBack(was, session.state));
}
