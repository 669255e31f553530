import type { AlertJob, Scheduled } from '@wine-dark-sea/host';
import { all, msg, reasonOf, refuse, type Table } from '@wine-dark-sea/rules/core';
import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Context } from '../../config/context';
import { addressFor } from './addresses';
import { destinationsOf, endDestination, forgetDestination, type Known, setSetback, THE_TABLE } from './destinations';
import { type Alert, alertFor, wordsOf } from './messages';
import { requestFor } from './requests';
import { type Failure, send } from './send';

/** The waits between them triple from a second, so the last try is about three hours after the first. */
const MOST_TRIES = 10;

/** Sends alerts, and keeps note of how each destination has fared. */
export class Alerts {
  #keys: VapidKeys | undefined;

  constructor(private readonly context: Context) {}

  /** The keys that sign pushes. The first server to need them makes them. */
  async keys(): Promise<VapidKeys> {
    const make = () => JSON.stringify(generateVAPIDKeys());
    const keys: VapidKeys = this.#keys ?? JSON.parse(await this.context.state.setting('vapid', make()));
    this.#keys = keys;
    return keys;
  }

  /** Tries one destination once. `tries` counts the earlier ones. */
  async deliver(
    table: string,
    { name, destination, setback }: Known,
    alert: Alert,
    tries = 0,
  ): Promise<Failure | null> {
    const { store, env, alertOrigins, alertTimeoutMs, closing, log } = this.context;
    if (!destination)
      return {
        sort: 'gone',
        reason: setback ? reasonOf(setback) : msg('no-such-alert', 'No such alert has been set up.'),
      };
    if (setback && setback.until > env.now())
      return { sort: 'retry', reason: reasonOf(setback), waitMs: setback.until - env.now() };

    // Asked again, since the host may have taken its origin off the list.
    const { value: url, refusal } = addressFor(destination.url, destination.keys ? 'push' : 'webhook', alertOrigins);
    const request = requestFor(destination, table, wordsOf(alert, destination), await this.keys());
    // Not `AbortSignal.timeout`, which may be collected before it fires once it is inside `any`.
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), alertTimeoutMs);
    const failure: Failure | null = refusal
      ? { sort: 'refused', reason: reasonOf(refusal) }
      : await send(url, request, AbortSignal.any([patience.signal, closing]), env.now());
    clearTimeout(timer);
    if (!failure) {
      if (setback) await setSetback(store, table, name, null);
      return null;
    }

    const [at, { reason, sort, waitMs = 0 }] = [env.now(), failure];
    if (closing.aborted) return failure;
    log.info({ table, cause: reason.text }, 'alert not delivered');
    const { host } = new URL(destination.url);
    await setSetback(store, table, name, { ...refuse(reason), at, ended: sort === 'gone', host, until: at + waitMs });
    if (sort === 'gone') await endDestination(store, table, name);
    return { ...failure, waitMs: Math.max(waitMs, 1000 * 3 ** tries) };
  }

  /** Tells everyone whom an alert concerns, and returns what is left to try again. */
  async announce(id: string, table: Table, job: AlertJob): Promise<Scheduled | null> {
    const { store, env } = this.context;
    const seats = new Map(all(table, 'seat').map((seat) => [seat.holder, seat.id]));
    const tries = job.retry?.tries ?? 0;

    const failures = await Promise.all(
      (await destinationsOf(store, id)).map(async (known) => {
        const { name, owner } = known;
        const seat = owner === THE_TABLE ? null : seats.get(owner);
        if (seat === undefined) return void (await forgetDestination(store, id, name));
        const alert = (job.retry?.left.includes(name) ?? true) && alertFor(table, job, seat, env.now());
        const failure = alert && (await this.deliver(id, known, alert, tries));
        return failure && failure.sort === 'retry' ? { name, waitMs: failure.waitMs ?? 0 } : undefined;
      }),
    );
    const left = failures.filter((failure) => failure !== undefined);
    if (left.length === 0 || tries + 1 >= MOST_TRIES) return null;
    const due = env.now() + Math.min(...left.map(({ waitMs }) => waitMs));
    return { due, job: { ...job, retry: { tries: tries + 1, left: left.map(({ name }) => name) } } };
  }
}
