import type { Answer, Handshake, Page, PageMessage, Pointing, View } from '@wine-dark-sea/protocol/socket';
import type { Entry, News, Rule, Spot, Strand } from '@wine-dark-sea/rules/core';
import { all, apply, languageOf, STRANDS, tableOf } from '@wine-dark-sea/rules/core';
import { isSweep } from '@wine-dark-sea/rules/features';
import type { StoreApi } from 'zustand';
import { say, setContentLanguage, t } from '../platform/language';
import { newCommandId, newSecret } from '../platform/secrets';
import { draftsUnder, openDrafts } from './drafts';
import { gatherPending, keepPending, settlePending } from './outbox';
import { afterEarlier, afterNews, afterView } from './pages';
import type { Pending, TableState } from './store';
import { NO_TABLE } from './store';
import type { OpenTransport, Transport } from './transport';

const RETRY_MS = 1500;
const SLOW_MS = 5000;

/** What features can listen for. `was` is the state before, and the store already holds the state after. */
type SessionEvents = {
  view(was: TableState): void;
  news(was: TableState, news: News): void;
  /** `first` is false if another tab gave the command, and has had its answer already. */
  answered(pending: Pending, accepted: boolean, first: boolean): void;
  point(pointing: Pointing): void;
  writing(seat: string): void;
  /** Something to tell the player. With `delay`, the store says the same. */
  notice(text: string, delay?: boolean): void;
};

/** `drafts` are those that the command uses up. Two tabs that give one `id` have one effect. */
export type SendOptions = { drafts?: readonly string[]; id?: string };

/** Keeps a store in step with one table, and sees each command through to its answer. It knows no feature. */
export class Session {
  readonly #transport: Transport;
  readonly #closing = new AbortController();
  readonly #listeners: { [Event in keyof SessionEvents]: Set<(...heard: Parameters<SessionEvents[Event]>) => void> } = {
    view: new Set(),
    news: new Set(),
    answered: new Set(),
    point: new Set(),
    writing: new Set(),
    notice: new Set(),
  };
  /** By command id, those that this page gave. */
  readonly #waiting = new Map<string, (accepted: boolean) => void>();

  constructor(
    readonly auth: Handshake,
    readonly store: StoreApi<TableState>,
    open: OpenTransport,
  ) {
    store.setState({ ...NO_TABLE, id: auth.table, secret: auth.key });
    this.#transport = open({
      view: (view) => this.#onView(view),
      news: (news) => this.#onNews(news),
      company: (company) => store.setState({ company }),
      crowd: (crowd) => store.setState({ crowd }),
      point: (pointing) => this.#emit('point', pointing),
      writing: (seat) => this.#emit('writing', seat),
      shut: (trouble) => store.setState({ link: 'shut', trouble }),
      trouble: (trouble) => store.setState({ trouble }),
      lost: () => this.state.link === 'live' && store.setState({ link: 'lost' }),
    });
  }

  get state(): TableState {
    return this.store.getState();
  }

  /** How a spectator takes part. Nothing that goes this way is kept, or sent again. */
  get crowd(): Pick<Transport, 'react' | 'vote'> {
    return this.#transport;
  }

  /** Aborted when the session closes. */
  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  /** Returns the way to stop listening. */
  on<Event extends keyof SessionEvents>(event: Event, listener: (...heard: Parameters<SessionEvents[Event]>) => void) {
    this.#listeners[event].add(listener);
    return () => void this.#listeners[event].delete(listener);
  }

  /** Resolves to whether the command was accepted, however many reconnections that takes. */
  send<Args extends object>(rule: Rule<Args>, args: NoInfer<Args>, options: SendOptions = {}): Promise<boolean> {
    const { drafts = [], id = newCommandId() } = options;
    const message = { id, type: rule.type, args, nonce: newSecret() };
    const pending = { message, drafts: draftsUnder(drafts), seal: all(this.state.table, 'nextSeal')[0]?.seal };
    const answered = new Promise<boolean>((resolve) => this.#waiting.set(id, resolve));
    keepPending(this.state, pending);
    this.store.setState({ outbox: [...this.state.outbox, pending] });
    this.#transmit(pending);
    return answered;
  }

  /** One page of a strand. It rejects if the connection drops first. */
  async askForPage(message: PageMessage): Promise<Answer<Page>> {
    if (this.state.link !== 'live') throw new Error('The connection is lost.');
    return this.#transport.page(message);
  }

  /** Resolves to whether there was a page to add. */
  async readEarlier(strand: Strand, size?: number): Promise<boolean> {
    const oldest = () => this.state[strand].entries[0]?.id ?? null;
    const before = oldest();
    const page = await this.askForPage({ strand, before, size }).catch(() => null);
    if (!page) return false;
    if (!page.ok) this.#emit('notice', say(page));
    else if (oldest() === before)
      this.store.setState((now) => ({ [strand]: afterEarlier(now[strand], page, now.table) }));
    return page.ok;
  }

  /** Pages the story back until `found` says that it reaches far enough, or it has no more. */
  async readBackUntil(found: (entries: readonly Entry[]) => boolean): Promise<void> {
    const wanting = ({ entries, more }: Page) => more && !found(entries);
    while (wanting(this.state.story) && (await this.readEarlier('story', 250)));
  }

  point(spot: Spot): void {
    if (this.state.link === 'live')
      this.#transport.point(spot, (answer) => answer.ok || this.#emit('notice', say(answer)));
  }

  sayWriting(): void {
    if (this.state.link === 'live') this.#transport.writing();
  }

  markRead(entry: string): void {
    if (this.state.link === 'live' && this.state.seat !== null) this.#transport.read(entry);
  }

  close(): void {
    this.#closing.abort();
    this.#transport.close();
  }

  #emit<Event extends keyof SessionEvents>(event: Event, ...heard: Parameters<SessionEvents[Event]>): void {
    for (const listener of this.#listeners[event]) listener(...heard);
  }

  #transmit(pending: Pending): void {
    const { id } = pending.message;
    const unanswered = () => !this.signal.aborted && this.state.outbox.some(({ message }) => message.id === id);
    if (this.state.link !== 'live' || !unanswered()) return;
    const slow = setTimeout(
      () => unanswered() && this.store.setState({ delay: t('The server is slow to answer.') }),
      SLOW_MS,
    );
    this.#transport.command(pending.message, (answer) => {
      clearTimeout(slow);
      if (!unanswered()) return;
      const delay = !answer.ok && answer.resend ? say(answer) : null;
      this.store.setState({ delay });
      if (!answer.ok) this.#emit('notice', say(answer), delay !== null);
      if (delay) return void setTimeout(() => this.#transmit(pending), RETRY_MS);
      const first = settlePending(this.state, pending) || this.#waiting.has(id);
      this.store.setState({ outbox: this.state.outbox.filter(({ message }) => message.id !== id) });
      this.#emit('answered', pending, answer.ok, first);
      this.#waiting.get(id)?.(answer.ok);
      this.#waiting.delete(id);
    });
  }

  #onView({ records, build: _, ...view }: View): void {
    const was = this.state;
    const table = tableOf(records);
    setContentLanguage(languageOf(table));
    if (was.link === 'joining') openDrafts(was.id, view.seat, this.signal);
    const own = was.outbox.filter(({ message }) => this.#waiting.has(message.id));
    const { outbox, lapsed } = gatherPending({ id: was.id, seat: view.seat }, own);
    this.store.setState({
      ...view,
      ...afterView(was, view, table),
      outbox,
      table,
      link: 'live',
      trouble: null,
      delay: null,
    });
    if (lapsed)
      this.#emit(
        'notice',
        t('Too much time has passed to send {lapsed, plural, one {# move} other {# moves}} from your last visit.', {
          lapsed,
        }),
      );
    this.#emit('view', was);
    for (const pending of outbox) this.#transmit(pending);
  }

  #onNews(news: News): void {
    const was = this.state;
    const table = apply(was.table, news.changes);
    this.store.setState({ table, ...afterNews(was, news, table) });
    if (news.entries.some(isSweep)) for (const strand of STRANDS) void this.readEarlier(strand);
    this.#emit('news', was, news);
  }
}
