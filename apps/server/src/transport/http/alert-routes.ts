import { createECDH } from 'node:crypto';
import type { RoomRegistry } from '@wine-dark-sea/host';
import { type AlertSettings, endpointRequest, pushRequest, webhookRequest } from '@wine-dark-sea/protocol/http';
import { languageOf, type Message, msg, need, reasonOf } from '@wine-dark-sea/rules/core';
import { type Request, Router } from 'express';
import type { Context } from '../../config/context';
import { addressFor, type Channel } from '../../features/alerts/addresses';
import type { Alerts } from '../../features/alerts/alerts';
import {
  addDestination,
  type Destination,
  destinationsOf,
  forgetDestination,
  nameOf,
  THE_TABLE,
  targetOf,
} from '../../features/alerts/destinations';
import { titleOf } from '../../features/alerts/messages';
import { bodyOf, HttpError, roomOf, seatOf, smallJson } from './requests';

/** As shares of a seat's allowance of commands. */
const COSTS = { asking: 0, changing: 0.02, testing: 0.25 };

const TESTS: Record<Channel, Message> = {
  push: msg('will-told-like', 'You will be told like this when it is your move.'),
  webhook: msg(
    'test-whose-move',
    'This is a test. Whose move it is will be posted here, while the voyage is played by post.',
  ),
};

function checkPushKey(p256dh: string): void {
  const own = createECDH('prime256v1');
  own.generateKeys();
  try {
    own.computeSecret(p256dh, 'base64url');
  } catch {
    throw new HttpError(400, msg('p256dh-not-key', '“p256dh” is not a key on the curve P-256.'));
  }
}

/** The routes that say where alerts go: a seat's own devices, and the table's webhook. */
export function alertRoutes(rooms: RoomRegistry, context: Context, alerts: Alerts): Router {
  const { store, rates, env, publicUrl, alertOrigins } = context;
  const router = Router();

  /** Only the keeper may ask about the webhook. */
  async function askerOf(request: Request, channel: Channel, cost: number) {
    const { ledger } = await roomOf(request, rooms);
    const { table, seat } = await ledger.read((table) => ({ table, seat: seatOf(request, table) }));
    const keeps = need(table, 'offices').keeper === seat;
    if (channel === 'webhook' && !keeps)
      throw new HttpError(403, msg('only-keeper-say', 'Only the keeper can say where the table’s alerts go.'));
    const limited = rates.commands(`${ledger.id} ${seat}`, cost);
    if (limited) throw new HttpError(429, reasonOf(limited));
    return {
      id: ledger.id,
      table,
      seat,
      keeps,
      owner: channel === 'webhook' ? THE_TABLE : need(table, 'seat', seat).holder,
    };
  }

  /** The destinations that a request means. */
  async function meant(request: Request, channel: Channel, { id, owner }: { id: string; owner: string }) {
    const name = channel === 'push' && nameOf(owner, bodyOf(request, endpointRequest).endpoint);
    return (await destinationsOf(store, id)).filter((known) => (name ? known.name === name : known.owner === owner));
  }

  function destinationIn(request: Request, channel: Channel): Destination {
    const push = channel === 'push' ? bodyOf(request, pushRequest) : null;
    const { value, refusal } = addressFor(push?.endpoint ?? bodyOf(request, webhookRequest).url, channel, alertOrigins);
    if (refusal) throw new HttpError(400, reasonOf(refusal));
    if (push) checkPushKey(push.keys.p256dh);
    const site = publicUrl ?? URL.parse(`${request.protocol}://${request.host}/`)?.href;
    if (!site) throw new HttpError(400, msg('request-needs-host', 'The request needs a Host header.'));
    return { url: push?.endpoint ?? value.href, site, keys: push?.keys, language: push?.language, at: env.now() };
  }

  router.get('/tables/:table/alerts', async (request, response) => {
    const { id, owner, keeps } = await askerOf(request, 'push', COSTS.asking);
    const known = await destinationsOf(store, id);
    const of = (whom: string) => known.filter((one) => one.owner === whom).map(targetOf);
    const settings: AlertSettings = {
      key: (await alerts.keys()).publicKey,
      devices: of(owner),
      webhook: (keeps && of(THE_TABLE)[0]) || null,
    };
    response.set('Cache-Control', 'no-store').json({ ok: true, ...settings });
  });

  for (const channel of ['push', 'webhook'] as const) {
    const path = `/tables/:table/${channel}`;

    router.put(path, smallJson, async (request, response) => {
      const { id, owner } = await askerOf(request, channel, COSTS.changing);
      await addDestination(store, id, owner, destinationIn(request, channel));
      response.json({ ok: true });
    });

    router.delete(path, smallJson, async (request, response) => {
      const asker = await askerOf(request, channel, COSTS.changing);
      for (const { name } of await meant(request, channel, asker)) await forgetDestination(store, asker.id, name);
      response.json({ ok: true });
    });

    router.post(`${path}/test`, smallJson, async (request, response) => {
      const asker = await askerOf(request, channel, COSTS.testing);
      const [known] = await meant(request, channel, asker);
      if (!known) throw new HttpError(404, msg('no-such-alert', 'No such alert has been set up.'));
      const failure = await alerts.deliver(asker.id, known, {
        title: titleOf(asker.table),
        body: TESTS[channel],
        seat: asker.seat,
        language: languageOf(asker.table),
      });
      // Not 502, which a proxy might replace with a page of its own.
      if (failure) throw new HttpError(409, failure.reason);
      response.json({ ok: true });
    });
  }
  return router;
}
