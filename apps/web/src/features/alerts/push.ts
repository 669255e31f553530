import type { AlertSettings } from '@wine-dark-sea/protocol/http';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import { sealOf } from '@wine-dark-sea/rules/core';
import { useEffect } from 'react';
import { create } from 'zustand';
import { installApp } from '../../platform/app';
import { LANGUAGE, say, t } from '../../platform/language';
import { usePreferences } from '../../platform/preferences';
import type { SavedSeat } from '../../platform/saved-seats';
import { answerTo, request, useTableStore } from '../../session';

type Seat = Pick<SavedSeat, 'table' | 'key'>;

/** `endpoint` is this browser's subscription. `problem` says why it has none, though it wants one. */
type State = { table: string; settings: AlertSettings | null; endpoint: string | null; problem: string | null };

const NOTHING: State = { table: '', settings: null, endpoint: null, problem: null };
const useAlerts = create<State>(() => NOTHING);

function openSeat(): Seat {
  const { id, secret } = useTableStore.getState();
  return { table: id, key: secret };
}

export function askAlerts<Fields>(
  method: string,
  route: string,
  body?: object,
  seat = openSeat(),
): Promise<Answer<Fields>> {
  return answerTo(request(method, `tables/${seat.table}/${route}`, seat.key, body && JSON.stringify(body)));
}

const CAN_PUSH = 'serviceWorker' in navigator && 'PushManager' in window;

async function pushManager(): Promise<PushManager | null> {
  return CAN_PUSH && (await installApp()) ? (await navigator.serviceWorker.ready).pushManager : null;
}

/** A subscription that has ended, or that was made under another server's key, is replaced. */
async function subscribe(manager: PushManager, { key, devices }: AlertSettings): Promise<PushSubscription> {
  const old = await manager.getSubscription();
  const ended = old && devices.some(({ id, trouble }) => id === sealOf(old.endpoint) && trouble?.ended);
  if (ended) await old.unsubscribe();
  const asking = () => manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  return asking().catch(async (error) => {
    if (error?.name !== 'InvalidStateError') throw error;
    await old?.unsubscribe();
    return asking();
  });
}

/** Asks where this table's alerts go, and adds this browser if it wants them and is not there. */
export async function refreshAlerts(): Promise<void> {
  const seat = openSeat();
  const settings = await askAlerts<AlertSettings>('GET', 'alerts', undefined, seat);
  if (!settings.ok) return useAlerts.setState({ ...NOTHING, table: seat.table, problem: say(settings) });
  const state = { ...NOTHING, table: seat.table, settings };
  const wanted = usePreferences.getState().notify && 'Notification' in window && Notification.permission === 'granted';
  const manager = wanted && (await pushManager());
  if (!manager) return useAlerts.setState(state);

  const subscription = await subscribe(manager, settings).catch(() => null);
  if (!subscription)
    return useAlerts.setState({
      ...state,
      problem: t('This browser’s push service would not take it on, so alerts come only while a tab is open.'),
    });
  const known = settings.devices.some(({ id }) => id === sealOf(subscription.endpoint));
  const answer = known ? null : await askAlerts('PUT', 'push', { ...subscription.toJSON(), language: LANGUAGE }, seat);
  useAlerts.setState(
    answer && !answer.ok ? { ...state, problem: say(answer) } : { ...state, endpoint: subscription.endpoint },
  );
}

/** Stops one seat's alerts on this device. Without a seat it stops them all, and other tables hear of it from the push service. */
export async function stopPush(seat?: Seat): Promise<void> {
  const subscription =
    CAN_PUSH && (await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription());
  if (!subscription) return;
  await askAlerts('DELETE', 'push', subscription, seat);
  if (!seat) await subscription.unsubscribe();
}

/** The open table's alerts, asked for afresh whenever a component begins to show them. */
export function useAlertSettings() {
  const table = useTableStore((state) => state.id);
  const state = useAlerts((state) => (state.table === table ? state : NOTHING));
  useEffect(() => void refreshAlerts(), []);
  const { settings, endpoint } = state;
  return { ...state, device: settings?.devices.find(({ id }) => endpoint && id === sealOf(endpoint)) };
}

/** Draws nothing. A live table may go on by post while this player is gone, so every seat is signed up. */
export default function KeepSubscribed() {
  useAlertSettings();
  return null;
}
