import type { CommandMessage } from '@wine-dark-sea/protocol/socket';
import { nameOfSeat, type Table } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { allDrafts, setAside, spendDrafts, writeDraft } from '../../session/drafts';
import type { Session } from '../../session/session';
import type { Pending, TableState } from '../../session/store';
import { typedIn } from '../../session/typed';
import { followWords } from '../../ui/typing';

/** One field of a draft or of a command's arguments, whose shapes are not known here. */
export function fieldOf(data: unknown, name: string): unknown {
  return typeof data === 'object' && data !== null ? Reflect.get(data, name) : undefined;
}

export function returnTo(box: string, text: string): void {
  writeDraft(box, [text, allDrafts()[box]].filter(Boolean).join('\n'));
}

const BOXES: Record<string, string> = {
  'story.tell': 'story',
  'story.roll': 'story',
  'talk.say': 'chat',
  'talk.roll': 'chat',
};

/** The two boxes empty as a line is sent, so one that is refused goes back, with its voice and its hearer. */
export function returnToItsBox({ type, args }: CommandMessage, table: Table): void {
  const box = BOXES[type];
  if (!box) return;
  const [text, dice, as, to] = ['text', 'dice', 'as', 'to'].map((name) => fieldOf(args, name) ?? null);
  const line = dice === null ? String(text).replace(/^\//, '//') : `/roll ${dice}`;
  const { [box]: typed, 'chat-to': hearer } = allDrafts();
  // A box that is set for other ears is left alone, or this line or the next would reach the wrong people.
  if (box === 'chat' && (typed || hearer) && (hearer || null) !== to) {
    setAside(
      typeof to === 'string' ? t('A whisper to {player}', { player: nameOfSeat(table, to) }) : t('A line of chat'),
      line,
    );
    return;
  }
  if (box === 'chat') writeDraft('chat-to', to);
  if (!typed && dice === null) writeDraft(`${box}-voice`, as ?? (box === 'story' ? 'narrator' : null));
  returnTo(box, line);
}

/** Clears the drafts that an accepted command used, and remembers them for as long as it can be taken back. */
export function spendAccepted({ message, drafts }: Pending, { table, seat }: TableState): void {
  spendDrafts(drafts);
  const { sentence } = allDrafts();
  if (message.type === 'words.declare' && sentence) writeDraft('sentence', { ...sentence, declared: true });
  const act = table.act.get('act');
  if (act?.seat !== seat || act.type !== message.type) return;
  // Passages and islands come back from the table itself, as they now stand.
  const told = ['landfall', 'oracle', 'spot', ...(message.type === 'conflict.declare' ? [] : ['story'])];
  const forms = Object.entries(drafts).filter(([key, draft]) => draft && !told.includes(key));
  writeDraft('last-act', { act: act.act, drafts: Object.fromEntries(forms) });
}

/** The drafts that went into an act, or null if it was not sent from here. */
export function draftsOfCommand(act: string, drafts = allDrafts()): Record<string, unknown> | null {
  return fieldOf(drafts['last-act'], 'act') === act ? { ...Object(fieldOf(drafts['last-act'], 'drafts')) } : null;
}

/** The next step's sentence would be written over this one. */
function keepSentence(table: Table, outbox: readonly Pending[]): void {
  const { sentence } = allDrafts();
  const [text] = typedIn(fieldOf(fieldOf(sentence, 'said'), 'text'));
  if (!text || fieldOf(sentence, 'declared') || fieldOf(sentence, 'step') === table.war.get('war')?.step) return;
  if (outbox.some(({ message }) => message.type === 'words.declare')) return;
  followWords(text, setAside(t('A sentence for the war of words'), text));
  writeDraft('sentence', null);
}

export function keepUnsentWords(table: Table, outbox: readonly Pending[]): void {
  const last = allDrafts()['last-act'];
  if (last && fieldOf(last, 'act') !== table.act.get('act')?.act) writeDraft('last-act', null);
  keepSentence(table, outbox);
}

export function keepWords(session: Session): void {
  const keep = () => keepUnsentWords(session.state.table, session.state.outbox);
  session.on('view', keep);
  session.on('news', keep);
  session.on('answered', (pending, accepted, first) => {
    if (accepted) spendAccepted(pending, session.state);
    else if (first) returnToItsBox(pending.message, session.state.table);
    keep();
  });
}
