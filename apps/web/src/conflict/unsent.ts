import type { Table } from '@wine-dark-sea/rules/table/table';
import { showToast } from '../look/Toast';
import { allDrafts, writeDraft } from '../table/drafts';
import type { Pending } from '../table/store';

function stillWanted(table: Table, part: string, id: string): boolean {
  if (part === 'finish') return table.conflict.has(id);
  if (part === 'plea') return table.conflict.get(id)?.pleaded === false;
  const reveal = table.reveal.get('reveal');
  return reveal?.roll === id && reveal.owes === part;
}

export function returnToStoryBox(text: string): void {
  writeDraft('story', [text, allDrafts().story].filter(Boolean).join('\n'));
}

/** When the game moves past a telling that was half typed, its words move to the box under the chronicle. */
export function keepUnsentWords(table: Table, outbox: readonly Pending[]): void {
  for (const [key, draft] of Object.entries(allDrafts())) {
    const [, part, id] = /^(narration|twist|finish|plea):(.+)$/.exec(key) ?? [];
    if (!draft || !part || !id || stillWanted(table, part, id) || outbox.some(({ drafts }) => key in drafts)) continue;
    const text = String(typeof draft === 'object' && 'text' in draft ? draft.text : draft).trim();
    writeDraft(key, null);
    if (!text) continue;
    returnToStoryBox(text);
    showToast('The game has moved on. What you were typing is in the box under the chronicle.');
  }
}
