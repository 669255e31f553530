import type { Answer, Company, Page, PageMessage, ServerEvents } from '@wine-dark-sea/protocol/socket';
import type { Spot } from '@wine-dark-sea/rules/chart/spot';
import type { Strand } from '@wine-dark-sea/rules/chronicle/entries';
import { removePicture } from '@wine-dark-sea/rules/pictures/showing';
import { type News, visibleNews, visibleRecords } from '@wine-dark-sea/rules/table/audience';
import { type Command, check, checkPast, decide, wantOf } from '@wine-dark-sea/rules/table/commands';
import { type Refusal, refuse, refuseIf } from '@wine-dark-sea/rules/table/refusal';
import type { Scene } from '@wine-dark-sea/rules/table/scene';
import type { Table } from '@wine-dark-sea/rules/table/table';
import type { Context } from '../context';
import { MB } from '../limits';
import { WITHDRAWN } from '../reasons';
import { readPage } from './chronicle';
import { type Ledger, refused } from './ledger';
import { type Pass, stillGood } from './passes';
import { RollCall } from './roll-call';

/** One connection. A seat may have several, or none. */
export type Guest = { id: string; pass: Pass; isConnected(): boolean; disconnect(): void };

/** Sends one message, encoded once, to each of these guests. */
export type Post = <Event extends keyof ServerEvents>(
  guests: readonly Guest[],
  event: Event,
  ...message: Parameters<ServerEvents[Event]>
) => void;

/** A full table keeps a little room, so that its keeper can still shut someone out. */
const KEEPERS_MARGIN = 1.05;

function isKeepers({ rule }: Command): boolean {
  return rule.type.startsWith('keeper.');
}

/** An open table and its guests. It knows nothing of how messages travel. */
export class Room {
  readonly guests = new Set<Guest>();
  readonly #rollCall: RollCall;
  #lastCompany = '';

  constructor(
    readonly ledger: Ledger,
    private readonly context: Context,
    private readonly post: Post,
  ) {
    this.#rollCall = new RollCall(context.absentAfterMs, () => this.#tellCompany());
    ledger.onRow = (before, news) => this.#publish(before, news);
    this.#tellCompany();
  }

  sceneOf(table: Table): Omit<Scene, 'actor'> {
    return { table, presence: this.#rollCall.presence, limits: this.context.limits };
  }

  checkCrowd({ seat }: Pass): Refusal | null {
    const { spectators, tabs } = this.context.limits;
    const alike = [...this.guests].filter(({ pass }) => pass.seat === seat).length;
    if (seat === null)
      return refuseIf(alike >= spectators, `This table is full of spectators: its limit is ${spectators}.`);
    return refuseIf(alike >= tabs, `This seat is open in too many tabs: the limit is ${tabs}. Close one.`);
  }

  #checkSpace(command: Command): Refusal | null {
    // It makes room, and a picture that upsets someone must always be removable.
    if (command.rule === removePicture) return null;
    const { tableMb } = this.context.limits;
    const allowed = tableMb * MB * (isKeepers(command) ? KEEPERS_MARGIN : 1);
    return refuseIf(
      this.ledger.bytes >= allowed,
      `This table has stored its ${tableMb} MB. Save the voyage and open the file to go on, or ask the host for more.`,
    );
  }

  /** The view and the subscription are one step, so no news falls between them or arrives twice. */
  enter(guest: Guest): Promise<void> {
    const { store, limits, publicUrl, build } = this.context;
    return this.ledger.read(async (table) => {
      const latest = (strand: Strand) => readPage(store, this.ledger.id, guest.pass, { strand, before: null });
      const pages = { story: await latest('story'), chat: await latest('chat') };
      if (!guest.isConnected()) return;
      if (!stillGood(table, guest.pass)) return this.shut(guest, WITHDRAWN);
      // Asked again, because several may have been let in at once.
      if (this.checkCrowd(guest.pass)) return guest.disconnect();
      this.guests.add(guest);
      const company = this.#tellCompany(guest);
      const { seats, figures, text } = limits;
      const view = { ...pages, seat: guest.pass.seat, records: visibleRecords(guest.pass, table), company };
      this.post([guest], 'view', { ...view, limits: { seats, figures, text }, publicUrl, build });
    });
  }

  leave(guest: Guest): void {
    if (this.guests.delete(guest)) this.#tellCompany();
  }

  shut(guest: Guest, reason: string): void {
    this.post([guest], 'shut', reason);
    this.leave(guest);
    guest.disconnect();
  }

  async command(pass: Pass, id: string, command: Command): Promise<Answer> {
    const actor = pass.seat;
    if (actor === null) return refused(refuse('A spectator can watch, but cannot change anything.'));
    const sceneOf = (table: Table) => ({
      table,
      actor,
      presence: this.#rollCall.presence,
      limits: this.context.limits,
    });
    const answer = await this.ledger.write({
      id,
      admit: (table) => refuseIf(!stillGood(table, pass), WITHDRAWN),
      check: (table) => this.#checkSpace(command) ?? check(sceneOf(table), command),
      past: {
        want: (table) => wantOf(sceneOf(table), command),
        check: (table, past) => checkPast(sceneOf(table), command, past),
      },
      decide: (table, past) => decide(sceneOf(table), command, this.context.env, past),
    });
    // Who may get in is worth a line in the log. The rest is the players' own business.
    if (answer.ok && isKeepers(command)) this.context.log.info({ table: this.ledger.id }, command.rule.type);
    return answer;
  }

  async page(pass: Pass, asked: PageMessage): Promise<Answer<Page>> {
    if (!stillGood(this.ledger.table, pass)) return refused(refuse(WITHDRAWN));
    return { ok: true, ...(await readPage(this.context.store, this.ledger.id, pass, asked)) };
  }

  /** Spectators share one allowance, since a thousand of them could otherwise bury the chart. */
  async point({ seat }: Pass, spot: Spot): Promise<Answer> {
    const hasty = await this.context.rates.points(`${this.ledger.id} ${seat}`);
    if (hasty) return refused(hasty);
    this.post([...this.guests], 'point', { spot, seat });
    return { ok: true };
  }

  #publish(before: Table, news: News): void {
    const { table } = this.ledger;
    // Cut off first, so that a withdrawn link never hears of the link that replaces it.
    if (table.key !== before.key || table.seat !== before.seat || table.links !== before.links) {
      for (const guest of this.guests) if (!stillGood(table, guest.pass)) this.shut(guest, WITHDRAWN);
    }

    const size = ({ changes, entries }: News) => changes.length + entries.length;
    const common = visibleNews({ holder: null }, before, news);
    const crowd: Guest[] = [];
    for (const guest of this.guests) {
      const alike = guest.pass.holder === null || size(common) === size(news);
      const own = alike ? common : visibleNews(guest.pass, before, news);
      if (size(own) > size(common)) this.post([guest], 'news', own);
      else crowd.push(guest);
    }
    if (size(common) > 0) this.post(crowd, 'news', common);
    if (table.seat !== before.seat) this.#tellCompany();
  }

  #tellCompany(except?: Guest): Company {
    const guests = [...this.guests];
    this.#rollCall.call([...this.ledger.table.seat.keys()], new Set(guests.map(({ pass }) => pass.seat)));
    const company = {
      presence: this.#rollCall.presence,
      watching: guests.filter(({ pass }) => pass.seat === null).length,
    };
    const written = JSON.stringify(company);
    const others = guests.filter((guest) => guest !== except);
    if (written !== this.#lastCompany) this.post(others, 'company', company);
    this.#lastCompany = written;
    return company;
  }
}
