import type { Answer, Company, Page, PageMessage, Pointing, Refused } from '@wine-dark-sea/protocol/socket';
import { type News, visibleRecords } from '@wine-dark-sea/rules/engine/audience';
import type { Scene } from '@wine-dark-sea/rules/engine/context';
import type { Table } from '@wine-dark-sea/rules/engine/table';
import { callPause, liftPause } from '@wine-dark-sea/rules/features/safety/safety.commands';
import { type Command, check, checkPast, decide, wantOf } from '@wine-dark-sea/rules/game/registry';
import { type Refusal, refuse, refuseIf } from '@wine-dark-sea/rules/lib/refusal';
import type { Strand } from '@wine-dark-sea/rules/model/records/entries';
import type { Spot } from '@wine-dark-sea/rules/model/records/spot';
import { checkPause, isUnsigned } from '@wine-dark-sea/rules/state/pause.queries';
import { OUTAGE, WITHDRAWN } from '../lib/reasons';
import { type Muster, ofSeat } from '../storage/store/notices';
import { transcriptOf } from '../storage/store/serialize';
import { type Transcript, Unreachable } from '../storage/store/store';
import { type Pass, stillGood } from './auth';
import { type Guest, post, postNews } from './broadcast';
import { readPage } from './chronicle';
import type { Context } from './context';
import { type Ledger, refused } from './ledger';
import { NOT_YET_STORED, Pausing } from './pause';
import { RollCall } from './presence';
import { checkSpace } from './space';
import { QuietReturns, unsignedId } from './unsigned';

const ONLY_WATCHING = 'A spectator can watch, but cannot change anything.';

function isKeepers({ rule }: Command): boolean {
  return rule.type.startsWith('keeper.');
}

/** A command that was sent before may have been accepted, so an outage is never a final answer. */
function putOff(error: unknown): Refused {
  if (!(error instanceof Unreachable)) throw error;
  return { ok: false, reason: OUTAGE, resend: true };
}

function musterOf(guests: readonly Guest[], awaySince: Muster['awaySince'], pause?: string): Muster {
  const tabs = new Map<string, number>();
  let watching = 0;
  let overlays: number | undefined;
  for (const { pass } of guests) {
    if (pass.seat === null && pass.overlay) overlays = (overlays ?? 0) + 1;
    if (pass.seat === null) watching++;
    else tabs.set(pass.seat, (tabs.get(pass.seat) ?? 0) + 1);
  }
  return { tabs: Object.fromEntries(tabs), watching, overlays, awaySince, pause };
}

/** An open table and its guests. It knows nothing of how messages travel. */
export class Room {
  readonly guests = new Set<Guest>();
  readonly #rollCall: RollCall;
  readonly #pausing: Pausing;
  readonly #quiet: QuietReturns;
  #lastCompany = '';
  /** An empty room has nothing to report, and one that has left memory must not speak for its successor. */
  #attended = false;
  /** Set once this is no longer the table's room. */
  #turnOut: ((guest: Guest) => void) | null = null;

  constructor(
    readonly ledger: Ledger,
    private readonly context: Context,
  ) {
    this.#rollCall = new RollCall(context.absentAfterMs, () => this.#tellCompany());
    this.#quiet = new QuietReturns(context.absentAfterMs, () => this.#tellCompany());
    this.#pausing = new Pausing(ledger, context, {
      tell: (change) => post(this.guests, 'news', { changes: [change], entries: [] }),
      onLate: () => this.recount(),
    });
    ledger.onRow = (before, news, transcript) => this.#publish(before, news, transcript);
    this.recount();
  }

  get isInUse(): boolean {
    return this.guests.size > 0 || this.#pausing.late !== undefined;
  }

  sceneOf(table: Table): Omit<Scene, 'actor'> {
    return { table: this.#pausing.inForce(table), presence: this.#rollCall.presence, limits: this.context.limits };
  }

  checkCrowd({ seat }: Pass): Refusal | null {
    const { spectators, tabs } = this.context.limits;
    let alike = [...this.guests].filter(({ pass }) => pass.seat === seat).length;
    for (const muster of this.#elsewhere()) alike += seat === null ? muster.watching : (ofSeat(muster.tabs, seat) ?? 0);
    if (seat === null)
      return refuseIf(alike >= spectators, `This table is full of spectators: its limit is ${spectators}.`);
    return refuseIf(alike >= tabs, `This seat is open in too many tabs: the limit is ${tabs}. Close one.`);
  }

  /** The view and the subscription are one step, so no news falls between them or arrives twice. */
  enter(guest: Guest, quiet: boolean): Promise<void> {
    const { store, limits, publicUrl, build } = this.context;
    return this.ledger.read(async (table) => {
      const latest = (strand: Strand) => readPage(store, this.ledger.id, guest.pass, { strand, before: null });
      const pages = { story: await latest('story'), chat: await latest('chat') };
      if (!guest.isConnected()) return;
      if (this.#turnOut) return this.#turnOut(guest);
      if (!stillGood(table, guest.pass)) return this.shut(guest, WITHDRAWN);
      // Asked again, because several may have been let in at once.
      if (this.checkCrowd(guest.pass)) return guest.disconnect();
      const { seat } = guest.pass;
      if (quiet && seat !== null && this.#rollCall.presence[seat] !== 'here') this.#quiet.begin(guest);
      this.guests.add(guest);
      const company = this.#companyFor(guest, this.#tellCompany(guest));
      const { seats, figures, text } = limits;
      const view = { ...pages, seat, records: visibleRecords(guest.pass, this.#pausing.asShown(table)), company };
      post([guest], 'view', { ...view, limits: { seats, figures, text }, publicUrl, build });
    });
  }

  leave(guest: Guest): void {
    if (this.guests.delete(guest)) this.#tellCompany();
    this.#quiet.end(guest);
  }

  shut(guest: Guest, reason: string): void {
    post([guest], 'shut', reason);
    this.leave(guest);
    guest.disconnect();
  }

  /** Sends everyone away: for good, or with no reason only until they have connected again. */
  close(reason: string | null): void {
    this.#turnOut = (guest) => (reason === null ? guest.disconnect() : this.shut(guest, reason));
    for (const guest of this.guests) this.#turnOut(guest);
  }

  /** The table is leaving memory. */
  retire(): void {
    this.#rollCall.dismiss();
    this.#pausing.stop();
  }

  /** Someone has come or gone at another server, or a pause is waiting to be stored, or has been. */
  recount(): void {
    this.#tellCompany();
    this.#pausing.review();
  }

  async pause(pass: Pass, id: string): Promise<Answer> {
    if (pass.seat === null) return refused(refuse(ONLY_WATCHING));
    const { table } = this.sceneOf(this.ledger.table);
    if (!stillGood(table, pass)) return refused(refuse(WITHDRAWN));
    // Only a pause that renews another is counted. Lifts are counted too, so neither can go on without end.
    const hasty = table.pause.size > 0 && this.context.rates.commands(`${this.ledger.id} ${pass.seat} pause`);
    return hasty ? { ...refused(hasty), resend: true } : this.#pausing.call(unsignedId(id));
  }

  async command(guest: Guest, id: string, command: Command): Promise<Answer> {
    const { pass } = guest;
    const actor = pass.seat;
    if (actor === null) return refused(refuse(ONLY_WATCHING));
    if (command.rule === callPause) return this.pause(pass, id);
    if (this.#pausing.isShown) {
      this.#pausing.review();
      if (command.rule === liftPause) return NOT_YET_STORED;
    }
    const unsigned = isUnsigned(command.rule.type);
    if (!unsigned && this.#quiet.has(guest)) {
      await this.#quiet.waitFor(guest);
      // They will send it again when they are back, and it must not go ahead of them.
      if (!this.guests.has(guest)) return { ok: false, reason: 'The connection is lost.', resend: true };
    }
    const sceneOf = (table: Table) => ({ ...this.sceneOf(table), actor });
    const { fleet } = this.context;
    const checkElsewhere = async () => {
      await fleet?.regainTouch(this.ledger.id);
      this.#pausing.review();
      return checkPause(sceneOf(this.ledger.table).table, command.rule.type);
    };
    try {
      const answer = await this.ledger.write({
        id: unsigned ? unsignedId(id) : id,
        admit: (table) => refuseIf(!stillGood(table, pass), WITHDRAWN),
        check: (table) =>
          checkSpace(this.ledger.bytes, this.context.limits.tableMb, command) ?? check(sceneOf(table), command),
        past: {
          want: (table) => wantOf(sceneOf(table), command),
          check: (table, past) => checkPast(sceneOf(table), command, past),
        },
        checkStore: fleet?.isOutOfTouch(this.ledger.id) ? checkElsewhere : undefined,
        decide: (table, past) => decide(sceneOf(table), command, this.context.env, past),
      });
      // Who may get in is worth a line in the log. The rest is the players' own business.
      if (answer.ok && isKeepers(command)) this.context.log.info({ table: this.ledger.id }, command.rule.type);
      return answer;
    } catch (error) {
      return putOff(error);
    }
  }

  async page(pass: Pass, asked: PageMessage): Promise<Answer<Page>> {
    if (!stillGood(this.ledger.table, pass)) return refused(refuse(WITHDRAWN));
    return readPage(this.context.store, this.ledger.id, pass, asked).then((page) => ({ ok: true, ...page }), putOff);
  }

  /** Spectators share one allowance, since a thousand of them could otherwise bury the chart. */
  point({ seat }: Pass, spot: Spot): Answer {
    const hasty = this.context.rates.points(`${this.ledger.id} ${seat}`);
    if (hasty) return refused(hasty);
    this.showPoint({ spot, seat });
    this.context.fleet?.point(this.ledger.id, { spot, seat });
    return { ok: true };
  }

  showPoint(pointing: Pointing): void {
    post(this.guests, 'point', pointing);
  }

  #elsewhere(): Muster[] {
    return this.context.fleet?.mustersAt(this.ledger.id) ?? [];
  }

  #publish(before: Table, news: News, transcript?: Transcript): void {
    const { table } = this.ledger;
    // Cut off first, so that a withdrawn link never hears of the link that replaces it.
    if (table.key !== before.key || table.seat !== before.seat || table.links !== before.links) {
      for (const guest of this.guests) if (!stillGood(table, guest.pass)) this.shut(guest, WITHDRAWN);
    }
    if (this.guests.size) postNews(this.guests, before, news, transcript ?? transcriptOf(news));
    if (table.seat !== before.seat) this.#tellCompany();
    this.#pausing.afterRow(before);
  }

  /** Someone who has come back quietly is not away in their own eyes. */
  #companyFor(guest: Guest, company: Company): Company {
    const { seat } = guest.pass;
    return seat && this.#quiet.has(guest) ? { ...company, presence: { ...company.presence, [seat]: 'here' } } : company;
  }

  #tellCompany(except?: Guest): Company {
    const guests = [...this.guests].filter((guest) => !this.#quiet.has(guest));
    const elsewhere = this.#elsewhere();
    const connected = [...guests.map(({ pass }) => pass.seat), ...elsewhere.flatMap(({ tabs }) => Object.keys(tabs))];
    const hearsay = elsewhere.map(({ awaySince }) => awaySince);
    this.#rollCall.call([...this.ledger.table.seat.keys()], new Set(connected), hearsay);
    if (!this.#turnOut && (this.#attended || this.isInUse)) {
      const muster = this.isInUse ? musterOf(guests, this.#rollCall.awaySince, this.#pausing.late) : null;
      this.context.fleet?.report(this.ledger.id, muster);
    }
    this.#attended = this.isInUse;
    const company = {
      presence: this.#rollCall.presence,
      watching:
        guests.filter(({ pass }) => pass.seat === null && !pass.overlay).length +
        elsewhere.reduce((sum, { watching, overlays = 0 }) => sum + watching - overlays, 0),
    };
    const written = JSON.stringify(company);
    if (written !== this.#lastCompany) {
      post(
        guests.filter((guest) => guest !== except),
        'company',
        company,
      );
      for (const guest of this.guests)
        if (guest !== except && this.#quiet.has(guest)) post([guest], 'company', this.#companyFor(guest, company));
    }
    this.#lastCompany = written;
    return company;
  }
}
