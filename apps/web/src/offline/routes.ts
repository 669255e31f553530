import { addPicture, awaitedAt, savedFile, stage } from '@wine-dark-sea/host';
import { BadFile } from '@wine-dark-sea/protocol/files/faults';
import { ANY_FILE, readSavedFile } from '@wine-dark-sea/protocol/files/read';
import { pictureRequest, type Seated, startRequest } from '@wine-dark-sea/protocol/http';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import {
  ENGLISH,
  isAlone,
  languageOf,
  msg,
  need,
  type Parsed,
  parse,
  reasonOf,
  refuse,
  type Table,
  tableOf,
} from '@wine-dark-sea/rules/core';
import { isFloor, reachOf } from '@wine-dark-sea/rules/features';
import { beginTable, resumeTable } from '@wine-dark-sea/rules/game';
import { LOCAL } from '../platform/saved-seats';
import { bytesOf } from './bytes';
import { Denial, type LocalHost, seatAt, stock } from './local-host';

/** One of the server's requests, for a table that is in this browser. A picture's subject is in its query. */
export type LocalRequest = { method: string; path: string; key: string; body: Blob };

const fromBase64 = (text: string) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
const toBase64 = (bytes: Uint8Array) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

function accepted<T>({ value, refusal }: Parsed<T>): T {
  if (refusal) throw new Denial(reasonOf(refusal));
  return value;
}

/** As on a server, the id comes from the key, so that asking twice makes one table. */
async function found(
  host: LocalHost,
  key: string,
  create: (id: string, hash: string) => Promise<Answer>,
): Promise<Answer<Seated>> {
  const hash = host.env.hashKey(key);
  const table = LOCAL + hash.slice(0, 20);
  const answer = (await host.rooms.open(table)) ? { ok: true as const } : await create(table, hash);
  return answer.ok ? { ...answer, table, seat: (await seatAt(host, table, key)).credential.seat } : answer;
}

async function openFile(host: LocalHost, body: Blob, id: string, hash: string): Promise<Answer> {
  const { store, env, rooms, limits } = host;
  const file = await readSavedFile(() => bytesOf(body), { ...ANY_FILE, ...limits });
  const saved = tableOf(file.records);
  if (!isAlone(saved)) throw new Denial(msg('only-lone-voyage', 'Only a lone voyage can be played without a server.'));
  await stock(languageOf(saved));
  try {
    await store.discard(id);
    const staged = await stage(id, file, { store, env, unpack: ({ base64 }) => fromBase64(base64) });
    return await rooms.create(
      id,
      (table) => resumeTable(table, { seat: need(saved, 'offices').keeper, hash }, env),
      staged,
    );
  } finally {
    await store.discard(id);
  }
}

async function route(host: LocalHost, { method, path, key, body }: LocalRequest): Promise<Answer<object> | Blob> {
  const { store, env, rooms } = host;
  const { pathname, searchParams } = new URL(path, 'local:/');
  const [, , id = '', part = '', picture = ''] = pathname.split('/');
  if (id === LOCAL && part === 'file') return found(host, key, (id, hash) => openFile(host, body, id, hash));
  if (id === LOCAL) {
    const { name, met, language = ENGLISH } = accepted(parse(startRequest, { ...JSON.parse(await body.text()), key }));
    await stock(language);
    return found(host, key, (id, hash) =>
      rooms.create(id, () => beginTable({ name, hash }, env, { alone: { met }, language })),
    );
  }

  const { room, credential } = await seatAt(host, id, key);
  const { ledger } = room;
  switch (`${method} ${part}`) {
    case 'GET awaited':
      return { ok: true, ...(await ledger.read((table) => awaitedAt(room, table))) };
    case 'GET rewinds': {
      const reach = async (table: Table) =>
        reachOf((await ledger.readHistory({ until: (step) => isFloor(step, table) })).steps, table);
      return { ok: true, ...(await ledger.read(reach)) };
    }
    case 'GET file': {
      const owner = searchParams.get('own') === 'true' ? credential.seat : null;
      const texts: string[] = [];
      for await (const text of await ledger.read((table) => savedFile(store, ledger, table, owner, toBase64)))
        texts.push(text);
      return new Blob(texts, { type: 'application/json' });
    }
    case 'GET pictures': {
      const bytes = (await store.picture(id, picture))?.bytes;
      if (!bytes) throw new Denial(msg('no-such-picture', 'There is no such picture.'));
      return new Blob([new Uint8Array(bytes)], { type: typeOfPicture(bytes) });
    }
    case 'PUT pictures': {
      const asked = accepted(parse(pictureRequest, { id: picture, of: Object.fromEntries(searchParams) }));
      const { width, height } = await createImageBitmap(body);
      const bytes = new Uint8Array(await body.arrayBuffer());
      return addPicture(room, credential, { ...asked, width, height }, { bytes, hash: '' }, host);
    }
    case 'DELETE ':
      await rooms.erase(room, () => {});
      return { ok: true };
    default:
      throw new Denial(msg('needs-server-voyage', 'That needs a server, and this voyage is only in this browser.'));
  }
}

/** By their first byte, which is enough to tell apart the three kinds that a table takes. */
function typeOfPicture([first]: Uint8Array): string {
  return first === 0x89 ? 'image/png' : first === 0xff ? 'image/jpeg' : 'image/webp';
}

export function answerTo(host: LocalHost, request: LocalRequest): Promise<Answer<object> | Blob> {
  return route(host, request).catch((error) => {
    if (error instanceof Denial || error instanceof BadFile) return { ok: false, ...refuse(error.reason) };
    throw error;
  });
}
