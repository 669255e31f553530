import oracle from '@wine-dark-sea/content/en/oracle.json';
import { type Credentials, type Host, NO_TABLE, type Room, RoomRegistry, type Send } from '@wine-dark-sea/host';
import {
  all,
  checkableDice,
  DEFAULT_LIMITS,
  ENGLISH,
  type Env,
  type Library,
  libraryOf,
  type Message,
  need,
  oracleTables,
  sealOf,
  solve,
} from '@wine-dark-sea/rules/core';
import { LANGUAGES, loadLanguage } from '../platform/language-files';
import { newSecret } from '../platform/secrets';
import { browserStore } from './browser-store';
import { fetchServedPacks, servedPacks, shelvedPacks } from './shelf';

const env: Env = {
  now: () => Date.now(),
  newId: () => newSecret(9),
  newSecret: () => newSecret(),
  hashKey: (key) => sealOf(key),
  pick: (below) => Math.floor(Math.random() * below),
  solution: solve,
  dice: checkableDice(() => newSecret()),
  library: (language) => libraries.get(language) ?? libraryOf([]),
};

let packsAddress = '';
const fetched = new Map<string, Promise<void>>();
const libraries = new Map<string, Library>();

export function setPacksAddress(address: string): void {
  packsAddress = address;
}

/**
 * Gets all that a voyage in this language needs. The islands are not in this script, which every player's browser keeps.
 * The oracle's English tables are, since they hold no secret. A pack on the player's own shelf serves every language.
 */
export async function stock(asked: string): Promise<void> {
  const language = Object.hasOwn(LANGUAGES, asked) ? asked : ENGLISH;
  if (!fetched.has(language)) fetched.set(language, fetchServedPacks(packsAddress, language));
  await Promise.all([fetched.get(language), loadLanguage(language)]);
  const [served, shelved] = await Promise.all([servedPacks(language), shelvedPacks()]);
  const { islands, tables } = libraryOf([...served, ...shelved]);
  libraries.set(asked, { islands, tables: served.length ? tables : [oracleTables.parse(oracle), ...tables] });
}

/** A server's usual limits, so that a voyage can always be moved to one. */
const limits = { ...DEFAULT_LIMITS, tabs: 20, spectators: 0, tableMb: 128, pictures: 200, idleSeconds: 300 };

export type LocalHost = Host & { rooms: RoomRegistry };

/** The same rooms and ledgers as a server runs, over this browser's own store. */
export async function openLocalHost(send: Send): Promise<LocalHost> {
  const store = await browserStore('wine-dark-sea');
  /** Tells the other tabs of a table that has gone. */
  const erasures = new BroadcastChannel('wine-dark-sea');
  const host: Host = {
    store: { ...store, erase: (table) => store.erase(table).then(() => erasures.postMessage(table)) },
    send,
    cluster: null,
    env,
    log: { info() {}, warn: reportFault, error: reportFault },
    limits,
    rates: { commands: () => null, pauses: () => null, points: () => null },
    unsignedId: (id) => id,
    absentAfterMs: 60_000,
    publicUrl: null,
    build: '',
    closing: new AbortController().signal,
  };
  const rooms = new RoomRegistry(host);
  erasures.onmessage = ({ data }) => rooms.events().onErased(data);
  return { ...host, rooms };
}

function reportFault(fields: object, message: string): void {
  reportError(new Error(message, { cause: fields }));
}

/** What a player is told, on its way out of a request. */
export class Denial extends Error {
  constructor(readonly reason: Message) {
    super(reason.text);
  }
}

export async function seatAt(
  { rooms }: LocalHost,
  id: string,
  key: string,
): Promise<{ room: Room; credential: Credentials & { seat: string } }> {
  const room = await rooms.open(id);
  const found = room && all(room.ledger.table, 'key').find(({ hash }) => hash === env.hashKey(key));
  if (!room || !found) throw new Denial(NO_TABLE);
  return {
    room,
    credential: { seat: found.id, holder: need(room.ledger.table, 'seat', found.id).holder, proof: found.hash },
  };
}
