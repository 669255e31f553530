import type { CommandMessage } from '@wine-dark-sea/protocol/socket';
import { asItStands } from '@wine-dark-sea/rules/chronicle/reading';
import type { Table } from '@wine-dark-sea/rules/table/table';
import { showToast } from '../look/Toast';
import { allDrafts, writeDraft } from './drafts';
import type { Pending, TableState } from './store';

function stillWanted(table: Table, part: string, id: string): boolean {
  if (part === 'finish') return table.conflict.has(id);
  if (part === 'plea') return table.conflict.get(id)?.pleaded === false;
  const reveal = table.reveal.get('reveal');
  return reveal?.roll === id && reveal.owes === part;
}

function returnTo(box: string, text: string): void {
  writeDraft(box, [text, allDrafts()[box]].filter(Boolean).join('\n'));
}

const BOXES: Record<string, string> = {
  'story.tell': 'story',
  'story.roll': 'story',
  'talk.say': 'chat',
  'talk.roll': 'chat',
};

/** The two boxes empty as a line is sent, so one that is refused goes back. */
export function returnToItsBox({ type, args }: CommandMessage): void {
  const box = BOXES[type];
  if (!box || typeof args !== 'object' || !args) return;
  if ('text' in args) returnTo(box, String(args.text));
  if ('dice' in args) returnTo(box, `/roll ${args.dice}`);
}

/** Whoever takes back a passage has its words again, to put right. */
export function returnTakenBack(was: TableState, { seat, table, story }: TableState): void {
  if (!was.outbox.some(({ message }) => message.type === 'undo.take-back')) return;
  const reveal = table.reveal.get('reveal');
  for (const entry of asItStands([...was.story.entries, ...story.entries.slice(was.story.entries.length)]).findLast(
    ({ struck }) => struck,
  )?.struck ?? []) {
    if (entry.kind !== 'passage' || entry.seat !== seat) continue;
    const { voice, text } = entry;
    if (voice === 'epilogue') returnTo('epilogue', text);
    else if (voice === 'free' || !reveal?.owes) returnTo('story', text);
    else writeDraft(`${reveal.owes}:${reveal.roll}`, { text, vulnerability: '', fate: null });
  }
}

/** When the game moves past a telling that was half typed, its words move to the box under the chronicle. */
export function keepUnsentWords(table: Table, outbox: readonly Pending[]): void {
  for (const [key, draft] of Object.entries(allDrafts())) {
    const [, part, id] = /^(narration|twist|finish|plea):(.+)$/.exec(key) ?? [];
    if (!draft || !part || !id || stillWanted(table, part, id) || outbox.some(({ drafts }) => key in drafts)) continue;
    const text = String(typeof draft === 'object' && 'text' in draft ? draft.text : draft).trim();
    writeDraft(key, null);
    if (!text) continue;
    returnTo('story', text);
    showToast('The game has moved on. What you were typing is in the box under the chronicle.');
  }
}
