import { sameData } from '@wine-dark-sea/rules/core';
import { create } from 'zustand';
import { t } from '../platform/language';
import { newSecret } from '../platform/secrets';
import { localStore, sessionStore } from '../platform/storage';
import { typedIn } from './typed';

// What a player is typing or arranging. Each tab keeps its own in one bundle, so that no tab writes over another's
// words. A bundle is in the browser's lasting storage, and the next tab to open the seat takes up any that was left.

type Drafts = Record<string, unknown>;
type Bundle = { drafts: Drafts; open: boolean; at: number };

/** Words that have no field to go back to. */
export type Aside = { what: string; text: string };

/** Marks hold nothing that was typed, and a browser has one of each for a seat. */
const MARK = /^(placement|counsel|place|recap|chat-read|seat-link-asked|alerts-asked|oracle-given|witness|faults:.*)$/;
/** Two tabs show one arrangement of the dice, so that neither locks in something that the other hides. */
const MIRRORED = ['placement', 'recap', 'oracle-given'];
const CHOICE = /^(chat-to|.*-voice|way|declaring|feat-target|last-act)$/;

/** A tab that crashed never said that it closed. One that is running answers a ping within this. */
const PING_MS = 1000;

export const useDrafts = create<Drafts>(() => ({}));

/** Where the open seat's drafts are kept. */
let seat: { prefix: string; bundle: string; open: boolean } | null = null;

function isBlank(value: unknown): boolean {
  return value === null || value === undefined || value === '';
}

function storeBundle(key: string, { drafts, ...rest }: Bundle): void {
  const kept = Object.entries(drafts).filter(([name, value]) => !MARK.test(name) && !isBlank(value));
  if (kept.length) localStore.write(key, { ...rest, drafts: Object.fromEntries(kept) });
  else localStore.remove(key);
}

function save(): void {
  if (seat) storeBundle(seat.bundle, { drafts: allDrafts(), open: seat.open, at: Date.now() });
}

function otherBundles(): [string, Bundle][] {
  const keys = seat ? localStore.keys(`${seat.prefix}@`) : [];
  return keys
    .flatMap((key): [string, Bundle][] => {
      const bundle = key !== seat?.bundle && localStore.read<Bundle>(key);
      return bundle ? [[key, bundle]] : [];
    })
    .sort(([, a], [, b]) => b.at - a.at);
}

export function allDrafts(): Drafts {
  return useDrafts.getState();
}

export function writeDraft(key: string, value: unknown): void {
  useDrafts.setState({ [key]: value });
  if (!seat || !MARK.test(key)) save();
  else if (isBlank(value)) localStore.remove(seat.prefix + key);
  else localStore.write(seat.prefix + key, value);
}

/** Returns the way to change the words again. */
export function setAside(what: string, text: string): (text: string) => void {
  const key = `aside:${newSecret(6)}`;
  const write = (text: string) => writeDraft(key, { what, text } satisfies Aside);
  write(text);
  return write;
}

/** Puts drafts in their fields. Words whose field holds others are set aside, as `what`. */
export function restoreDrafts(drafts: Drafts, what: string): void {
  const held = allDrafts();
  for (const [key, value] of Object.entries(drafts)) {
    // A line of chat comes with its own hearer, and never changes who hears another.
    if (key === 'chat-to' && (held.chat || drafts.chat)) continue;
    if (key === 'chat' && value && !held.chat) writeDraft('chat-to', drafts['chat-to'] ?? null);
    if (isBlank(held[key])) writeDraft(key, value);
    else if (!CHOICE.test(key) && !sameData(value, held[key]) && typedIn(value).length)
      setAside(
        key === 'chat' && drafts['chat-to'] ? t('{what}, as a whisper', { what }) : what,
        typedIn(value).join('\n'),
      );
  }
}

function takeBundles(isLeft: (bundle: Bundle, key: string) => boolean): void {
  for (const [key, bundle] of otherBundles()) {
    if (!isLeft(bundle, key)) continue;
    restoreDrafts(bundle.drafts, t('Typed in another tab'));
    localStore.remove(key);
  }
}

function setOpen(open: boolean): void {
  if (!seat) return;
  seat.open = open;
  // A seat that has been forgotten leaves nothing behind.
  if (open || localStore.read(seat.bundle)) save();
}

/** Loads a seat's drafts, and keeps them until `signal` says that this tab has left the table. */
export function openDrafts(table: string, seatId: string | null, signal: AbortSignal): void {
  const prefix = `draft:${table}:${seatId}:`;
  // A new name each time, because a tab that is duplicated starts with a copy of the first one's storage.
  const [before, bundle] = [sessionStore.read<string>(prefix), `${prefix}@${newSecret(6)}`];
  seat = { prefix, bundle, open: true };
  sessionStore.write(prefix, bundle);

  const loose = localStore.keys(prefix).flatMap((key) => (key.includes('@') ? [] : key.slice(prefix.length)));
  const read = (keys: string[]) => Object.fromEntries(keys.map((key) => [key, localStore.read(prefix + key)]));
  useDrafts.setState(read(loose.filter((key) => MARK.test(key))), true);
  takeBundles((_, key) => key === before);
  // Version 0.1 kept every draft as it does the marks.
  const unbundled = loose.filter((key) => !MARK.test(key));
  restoreDrafts(read(unbundled), t('Typed in another tab'));
  for (const key of unbundled) localStore.remove(prefix + key);
  takeBundles(({ open }) => !open);

  const called = Date.now();
  localStore.write('ping', bundle.slice(prefix.length));
  const silence = setTimeout(() => takeBundles(({ at }) => at < called), PING_MS);
  function onStorage({ key, newValue }: StorageEvent): void {
    if (key?.endsWith(':ping') || (key?.endsWith(bundle) && newValue === null)) save();
    const mark = MIRRORED.find((mark) => key?.endsWith(prefix + mark));
    if (mark) useDrafts.setState(read([mark]));
  }
  addEventListener('storage', onStorage, { signal });
  addEventListener('pagehide', () => setOpen(false), { signal });
  addEventListener('pageshow', () => setOpen(true), { signal });
  signal.addEventListener('abort', () => {
    clearTimeout(silence);
    setOpen(false);
  });
}

export function draftsUnder(keys: readonly string[]): Drafts {
  return Object.fromEntries(keys.map((key) => [key, allDrafts()[key] ?? null]));
}

/** Clears what was sent, unless it has been changed since. The tab that sent it may have been another. */
export function spendDrafts(sent: Drafts): void {
  for (const [key, was] of Object.entries(sent)) {
    if (isBlank(was)) continue;
    if (sameData(allDrafts()[key], was)) writeDraft(key, null);
    for (const [name, bundle] of otherBundles())
      if (sameData(bundle.drafts[key], was))
        storeBundle(name, { ...bundle, drafts: { ...bundle.drafts, [key]: null } });
  }
}

/** Like `useState`. A key is only ever used with one type. */
export function useDraft<T>(key: string, blank: T): [T, (value: T | null) => void] {
  const value = useDrafts((drafts) => drafts[key]) as T | null | undefined;
  return [value ?? blank, (next) => writeDraft(key, next)];
}
