import type { Answer, Company, Page, PageMessage, Refused } from '@wine-dark-sea/protocol/socket';
import {
  checkPause,
  isUnsigned,
  type Message,
  msg,
  type News,
  type Reaction,
  type Refusal,
  type RuleContext,
  refuse,
  refuseIf,
  type Strand,
  type Table,
  visibleRecords,
} from '@wine-dark-sea/rules/core';
import { callPause, liftPause } from '@wine-dark-sea/rules/features';
import type { Command } from '@wine-dark-sea/rules/game';
import { commandWrite } from '../ledger/command';
import { type Ledger, refused } from '../ledger/ledger';
import { readPage } from '../ledger/pages';
import { OUTAGE, SEAT_MOVED, WITHDRAWN } from '../lib/reasons';
import { StoreUnavailable } from '../store/store';
import { type Credentials, isValid } from './auth';
import { bookmarkOf, setBookmark } from './bookmarks';
import { broadcastNews } from './broadcast';
import { CompanyNews } from './company-news';
import { Connections } from './connections';
import { Crowd } from './crowd';
import type { Client, Host } from './host';
import { NOT_YET_STORED, PendingPauses } from './pause';
import type { PeerPresence, Signal } from './peers';
import { ofSeat } from './peers';
import { PresenceTracker } from './presence';
import { checkSpace } from './space';
import { QuietReturns } from './unsigned';

const ONLY_WATCHING = msg('spectator-watch-but', 'A spectator can watch, but cannot change anything.');

function isKeepers({ rule }: Command): boolean {
  return rule.type.startsWith('keeper.');
}

/** A command that was sent before may have been accepted, so an outage is never a final answer. */
function askToResend(error: unknown): Refused {
  if (!(error instanceof StoreUnavailable)) throw error;
  return { ok: false, ...refuse(OUTAGE), resend: true };
}

function tabsOf(players: readonly Client[]): PeerPresence['tabs'] {
  const tabs = new Map<string | null, number>();
  for (const { credential } of players) tabs.set(credential.seat, (tabs.get(credential.seat) ?? 0) + 1);
  return Object.fromEntries(tabs);
}

/** An open table and its clients. It knows nothing of how messages travel. */
export class Room {
  readonly #connections = new Connections();
  readonly clients: ReadonlySet<Client> = this.#connections.all;
  readonly #tracker: PresenceTracker;
  readonly #pauses: PendingPauses;
  readonly #quiet: QuietReturns;
  readonly #crowd: Crowd;
  readonly #companyNews = new CompanyNews((company, newcomer) => this.#sendCompany(company, newcomer));
  /** An empty room has nothing to report, and one that has left memory must not speak for its successor. */
  #attended = false;
  /** Set once this is no longer the table's room. */
  #sendAway: ((client: Client) => void) | null = null;

  constructor(
    readonly ledger: Ledger,
    private readonly host: Host,
  ) {
    this.#tracker = new PresenceTracker(host.absentAfterMs, () => this.#broadcastCompany());
    this.#quiet = new QuietReturns(host.absentAfterMs, () => this.#broadcastCompany());
    this.#pauses = new PendingPauses(ledger, host, {
      tell: (change) => this.host.send(this.clients, 'news', { changes: [change], entries: [] }),
      onLate: () => this.recount(),
    });
    this.#crowd = new Crowd({
      table: () => this.#pauses.inForce(ledger.table),
      elsewhere: () => this.#elsewhere().flatMap(({ crowd }) => crowd ?? []),
      report: () => this.#broadcastCompany(),
      tell: (tally) => this.host.send(this.clients, 'crowd', tally),
    });
    ledger.onRow = (before, news) => this.#publish(before, news);
    this.recount();
  }

  get isInUse(): boolean {
    return this.clients.size > 0 || this.#pauses.late !== undefined;
  }

  /** Without an actor, it is for what no seat does. */
  ruleContextOf(table: Table, actor = ''): RuleContext {
    return { table: this.#pauses.inForce(table), actor, presence: this.#tracker.presence, limits: this.host.limits };
  }

  checkCrowd({ seat }: Credentials): Refusal | null {
    const { spectators, tabs } = this.host.limits;
    const here = this.#connections;
    let alike = seat === null ? here.spectators : (ofSeat(tabsOf([...here.players]), seat) ?? 0);
    for (const presence of this.#elsewhere())
      alike += seat === null ? presence.watching : (ofSeat(presence.tabs, seat) ?? 0);
    if (seat === null)
      return refuseIf(
        alike >= spectators,
        msg('table-full-spectators', 'This table is full of spectators: its limit is {spectators}.', { spectators }),
      );
    return refuseIf(
      alike >= tabs,
      msg('seat-open-too', 'This seat is open in too many tabs: the limit is {tabs}. Close one.', { tabs }),
    );
  }

  /** The view and the subscription are one step, so no news falls between them or arrives twice. */
  enter(client: Client, quiet: boolean): Promise<void> {
    const { store, limits, publicUrl, build } = this.host;
    return this.ledger.read(async (table) => {
      const latest = (strand: Strand) => readPage(store, this.ledger.id, client.credential, { strand, before: null });
      const pages = { story: await latest('story'), chat: await latest('chat') };
      const bookmark = await bookmarkOf(store, this.ledger.id, client.credential.seat);
      if (!client.isConnected()) return;
      if (this.#sendAway) return this.#sendAway(client);
      if (!isValid(table, client.credential)) return this.shut(client, WITHDRAWN);
      // Asked again, because several may have been let in at once.
      if (this.checkCrowd(client.credential)) return client.disconnect();
      const { seat } = client.credential;
      if (quiet && seat !== null && this.#tracker.presence[seat] !== 'here') this.#quiet.begin(client);
      this.#connections.add(client);
      const company = this.#companyFor(client, this.#broadcastCompany(client));
      const { seats, figures, text } = limits;
      const view = { ...pages, seat, records: visibleRecords(client.credential, this.#pauses.asShown(table)), company };
      const crowd = this.#crowd.tally;
      this.host.send([client], 'view', {
        ...view,
        crowd,
        limits: { seats, figures, text },
        portDays: limits.portDays ?? 0,
        publicUrl,
        build,
        bookmark,
      });
    });
  }

  leave(client: Client): void {
    if (this.#connections.delete(client)) this.#broadcastCompany();
    this.#crowd.leave(client);
    this.#quiet.end(client);
  }

  shut(client: Client, reason: Message): void {
    this.host.send([client], 'shut', reason.text, refuse(reason));
    this.leave(client);
    client.disconnect();
  }

  /** Sends everyone away: for good, or with no reason only until they have connected again. */
  close(reason: Message | null): void {
    this.#sendAway = (client) => (reason === null ? client.disconnect() : this.shut(client, reason));
    for (const client of this.clients) this.#sendAway(client);
  }

  /** The table is leaving memory. */
  retire(): void {
    this.#tracker.stop();
    this.#pauses.stop();
    this.#crowd.stop();
    this.#companyNews.stop();
    for (const client of this.clients) this.#quiet.end(client);
  }

  /** Someone has come or gone at another server, or a pause is waiting to be stored, or has been. */
  recount(): void {
    this.#broadcastCompany();
    this.#pauses.review();
    this.#crowd.review();
  }

  async pause(credential: Credentials, id: string): Promise<Answer> {
    if (credential.seat === null) return refused(refuse(ONLY_WATCHING));
    const { table } = this.ruleContextOf(this.ledger.table);
    if (!isValid(table, credential)) return refused(refuse(WITHDRAWN));
    // Only a pause that renews another is counted. Lifts are counted too, so neither can go on without end.
    const limited = table.pause.size > 0 && this.host.rates.pauses(`${this.ledger.id} ${credential.seat}`);
    return limited ? { ...refused(limited), resend: true } : this.#pauses.call(this.host.unsignedId(id));
  }

  async command(client: Client, id: string, command: Command): Promise<Answer> {
    const { credential } = client;
    const actor = credential.seat;
    if (actor === null) return refused(refuse(ONLY_WATCHING));
    if (command.rule === callPause) return this.pause(credential, id);
    if (this.#pauses.isShown) {
      this.#pauses.review();
      if (command.rule === liftPause) return NOT_YET_STORED;
    }
    const unsigned = isUnsigned(command.rule.type);
    if (!unsigned && this.#quiet.has(client)) {
      await this.#quiet.waitFor(client);
      // They will send it again when they are back, and it must not go ahead of them.
      if (!this.clients.has(client))
        return { ok: false, ...refuse(msg('connection-lost', 'The connection is lost.')), resend: true };
    }
    const ruleContextOf = (table: Table) => this.ruleContextOf(table, actor);
    const { cluster } = this.host;
    const checkElsewhere = async () => {
      await cluster?.regainTouch(this.ledger.id);
      this.#pauses.review();
      return checkPause(ruleContextOf(this.ledger.table).table, command.rule);
    };
    const write = commandWrite(command, ruleContextOf, this.host.env);
    try {
      const answer = await this.ledger.write({
        history: write.history,
        decide: write.decide,
        id: unsigned ? this.host.unsignedId(id) : id,
        admit: (table) => refuseIf(!isValid(table, credential), WITHDRAWN),
        check: (table) => checkSpace(this.ledger.bytes, this.host.limits.tableMb, command) ?? write.check(table),
        checkStore: cluster?.isOutOfTouch(this.ledger.id) ? checkElsewhere : undefined,
      });
      // Who may get in is worth a line in the log. The rest is the players' own business.
      if (answer.ok && isKeepers(command)) this.host.log.info({ table: this.ledger.id }, command.rule.type);
      return answer;
    } catch (error) {
      return askToResend(error);
    }
  }

  async page(credential: Credentials, asked: PageMessage): Promise<Answer<Page>> {
    if (!isValid(this.ledger.table, credential)) return refused(refuse(WITHDRAWN));
    return readPage(this.host.store, this.ledger.id, credential, asked).then(
      (page) => ({ ok: true, ...page }),
      askToResend,
    );
  }

  /** Notes how far a player has read, for their next view on any device. */
  async markRead({ seat }: Credentials, entry: string): Promise<Answer> {
    if (seat === null) return refused(refuse(ONLY_WATCHING));
    const { store, env } = this.host;
    return setBookmark(store, this.ledger.id, seat, { entry, at: env.now() }).then(() => ({ ok: true }), askToResend);
  }

  /** Spectators share one allowance, since a thousand of them could otherwise bury the chart. */
  signal(signal: Signal): Answer {
    const limited = this.host.rates.points(`${this.ledger.id} ${signal.type} ${signal.seat}`);
    if (limited) return refused(limited);
    this.showSignal(signal);
    this.host.cluster?.signal(this.ledger.id, signal);
    return { ok: true };
  }

  react(client: Client, reaction: Reaction): Answer {
    const refusal = this.#checkEntered(client) ?? this.#crowd.react(client, reaction);
    return refusal ? refused(refusal) : { ok: true };
  }

  vote(client: Client, suggestion: string | null): Answer {
    const refusal = this.#checkEntered(client) ?? this.#crowd.vote(client, suggestion);
    return refusal ? refused(refusal) : { ok: true };
  }

  showSignal(signal: Signal): void {
    if (signal.type === 'writing') this.host.send(this.clients, 'writing', signal.seat);
    else this.host.send(this.clients, 'point', { spot: signal.spot, seat: signal.seat });
  }

  /** A client that has been shut out will not leave again, so its vote would stand for good. */
  #checkEntered(client: Client): Refusal | null {
    return refuseIf(!this.clients.has(client), msg('not-table', 'You are not at this table.'));
  }

  #elsewhere(): PeerPresence[] {
    return this.host.cluster?.presenceAt(this.ledger.id) ?? [];
  }

  #publish(before: Table, news: News): void {
    const { table } = this.ledger;
    // Cut off first, so that a withdrawn link never hears of the link that replaces it.
    if (table.key !== before.key || table.seat !== before.seat || table.links !== before.links) {
      for (const client of this.clients) {
        const { credential } = client;
        if (!isValid(table, credential))
          this.shut(client, table.key.has(credential.seat ?? '') ? SEAT_MOVED : WITHDRAWN);
      }
    }
    broadcastNews(this.host.send, this.clients, before, news);
    if (table.seat !== before.seat) this.#broadcastCompany();
    this.#pauses.afterRow(before);
    this.#crowd.review();
  }

  /** Someone who has come back quietly is not away in their own eyes. */
  #companyFor(client: Client, company: Company): Company {
    const { seat } = client.credential;
    return seat && this.#quiet.has(client)
      ? { ...company, presence: { ...company.presence, [seat]: 'here' } }
      : company;
  }

  /** Its work does not grow with the spectators, since it is done as each of them comes and goes. */
  #broadcastCompany(except?: Client): Company {
    const { players, spectators, overlays } = this.#connections;
    const tabs = tabsOf([...players].filter((client) => !this.#quiet.has(client)));
    const elsewhere = this.#elsewhere();
    const connected = [{ tabs }, ...elsewhere].flatMap(({ tabs }) => Object.keys(tabs));
    const peerLastSeen = elsewhere.map(({ awaySince }) => awaySince);
    this.#tracker.update([...this.ledger.table.seat.keys()], new Set(connected), peerLastSeen);
    const own: PeerPresence = {
      tabs,
      watching: spectators,
      overlays: overlays.size || undefined,
      awaySince: this.#tracker.awaySince,
      pause: this.#pauses.late,
      crowd: this.#crowd.own,
    };
    if (!this.#sendAway && (this.#attended || this.isInUse))
      this.host.cluster?.report(this.ledger.id, this.isInUse ? own : null);
    this.#attended = this.isInUse;
    const company = {
      presence: this.#tracker.presence,
      watching: [own, ...elsewhere].reduce((sum, { watching, overlays = 0 }) => sum + watching - overlays, 0),
    };
    this.#companyNews.update(company, except?.id);
    return company;
  }

  #sendCompany(company: Company, newcomer?: string): void {
    const clients = [...this.clients].filter(({ id }) => id !== newcomer);
    this.host.send(
      clients.filter((client) => !this.#quiet.has(client)),
      'company',
      company,
    );
    for (const client of clients)
      if (this.#quiet.has(client)) this.host.send([client], 'company', this.#companyFor(client, company));
  }
}
