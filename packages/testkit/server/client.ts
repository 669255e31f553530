import { randomBytes } from 'node:crypto';
import type { Answer, ClientEvents, Page, ServerEvents, View } from '@wine-dark-sea/protocol/socket';
import {
  apply,
  DEFAULT_LIMITS,
  EMPTY_TABLE,
  type Entry,
  liveConflict,
  type RuleContext,
  type Strand,
  strandOf,
  tableOf,
} from '@wine-dark-sea/rules/core';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';

export function newKey(): string {
  return randomBytes(16).toString('base64url');
}

export async function post(url: string, path: string, body: unknown, headers: Record<string, string> = {}) {
  const response = await fetch(`${url}api/${path}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, body: JSON.parse(await response.text()) };
}

async function bearing(method: string, url: string, key: string, body?: string | Uint8Array) {
  const response = await fetch(url, { method, headers: { Authorization: `Bearer ${key}` }, body });
  return { status: response.status, text: await response.text() };
}

export async function openFile(url: string, file: string | Uint8Array, seat?: string, key = newKey()) {
  const { status, text } = await bearing('POST', `${url}api/files${seat ? `?seat=${seat}` : ''}`, key, file);
  return { status, key, body: JSON.parse(text) };
}

/** A program at a table, over a real socket. It never reconnects by itself. */
export class Client {
  table = EMPTY_TABLE;
  entries: Entry[] = [];
  chat: Entry[] = [];
  view: View | null = null;
  shut: string | null = null;
  /** Every message as it came off the wire, less the ones that only name the connection. */
  wire: string[] = [];
  socket: Socket<ServerEvents, ClientEvents> | null = null;

  constructor(
    readonly url: string,
    readonly id: string,
    readonly key: string,
  ) {}

  get seat(): string {
    return this.view?.seat ?? '';
  }

  get live() {
    return liveConflict(this.table);
  }

  get ctx(): RuleContext {
    const { company, limits = DEFAULT_LIMITS } = this.view ?? {};
    return { table: this.table, actor: this.seat, presence: company?.presence ?? {}, limits };
  }

  /** Resolves with the first view, or rejects with the server's reason. */
  connect(options: Partial<ManagerOptions> = {}): Promise<this> {
    const auth = { table: this.id, key: this.key };
    const socket: Socket<ServerEvents, ClientEvents> = io(this.url, {
      auth,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      ...options,
    });
    this.socket = socket;
    socket.io.engine.on('data', (data) => void (String(data).startsWith('0{"sid"') || this.wire.push(String(data))));
    socket.on('news', ({ changes, entries }) => {
      this.table = apply(this.table, changes);
      for (const entry of entries) (strandOf(entry) === 'chat' ? this.chat : this.entries).push(entry);
    });
    socket.on('company', (company) => {
      this.view &&= { ...this.view, company };
    });
    socket.on('crowd', (crowd) => {
      this.view &&= { ...this.view, crowd };
    });
    socket.on('shut', (reason) => {
      this.shut = reason;
    });
    return new Promise((resolve, reject) => {
      socket.on('connect_error', reject).on('disconnect', (reason) => reject(new Error(reason)));
      socket.on('view', (view) => {
        this.view = view;
        this.table = tableOf(view.records);
        this.entries = [...view.story.entries];
        this.chat = [...view.chat.entries];
        resolve(this);
      });
    });
  }

  disconnect(): void {
    this.socket?.disconnect();
  }

  #open() {
    if (!this.socket?.connected) throw new Error('This client is not connected.');
    return this.socket;
  }

  async send(type: string, args: unknown = {}, id = newKey()): Promise<Answer> {
    return this.#open().emitWithAck('command', { id, type, args });
  }

  /** Sends a command that must be accepted. */
  async do(type: string, args: unknown = {}): Promise<void> {
    const answer = await this.send(type, args);
    if (!answer.ok) throw new Error(`${type}: ${answer.reason}`);
  }

  async page(before: string | null, strand: Strand = 'story', size?: number): Promise<Answer<Page>> {
    return this.#open().emitWithAck('page', { strand, before, size });
  }

  save(own = false) {
    return bearing('GET', `${this.url}api/tables/${this.id}/file${own ? '?own=true' : ''}`, this.key);
  }

  async rewinds() {
    return JSON.parse((await bearing('GET', `${this.url}api/tables/${this.id}/rewinds`, this.key)).text);
  }

  /** A request to one of this table's routes. */
  async ask(method: string, route: string, body?: object) {
    const response = await fetch(`${this.url}api/tables/${this.id}/${route}`, {
      method,
      headers: { Authorization: `Bearer ${this.key}`, 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    return { status: response.status, body: JSON.parse(await response.text()) };
  }

  deleteTable() {
    return bearing('DELETE', `${this.url}api/tables/${this.id}`, this.key);
  }

  /** Resolves once everything that the server has already sent to this client has arrived. */
  async catchUp(): Promise<void> {
    await this.page('none').catch((error) => {
      // Being shut out is the last thing that a client hears.
      if (this.shut === null) throw error;
    });
  }

  /** All of one strand, by paging back from what has arrived. */
  async chronicle(strand: Strand = 'story'): Promise<Entry[]> {
    const entries = [...(strand === 'chat' ? this.chat : this.entries)];
    for (let more = this.view?.[strand].more; more; ) {
      const page = await this.page(entries[0]?.id ?? 'none', strand);
      if (!page.ok) throw new Error(page.reason);
      entries.unshift(...page.entries);
      more = page.more;
    }
    return entries;
  }
}
