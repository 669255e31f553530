import { nameOfSeat, type Spot } from '@wine-dark-sea/rules/core';
import { create } from 'zustand';
import { say, t } from '../../platform/language';
import { session } from '../../session/connection';
import { useTableStore } from '../../session/store';
import { islandsOf } from './islands';
import { bearingOf } from './places';

const LASTS_MS = 7000;

export type Ping = { id: number; seat: string | null; who: string; spot: Spot; words: string; own: boolean };

/** Each person's latest, oldest first. */
export const usePings = create<{ pings: Ping[] }>(() => ({ pings: [] }));

let count = 0;

export function showPing(ping: Omit<Ping, 'id'>): void {
  const id = ++count;
  usePings.setState(({ pings }) => ({ pings: [...pings.filter(({ seat }) => seat !== ping.seat), { ...ping, id }] }));
  setTimeout(() => usePings.setState(({ pings }) => ({ pings: pings.filter((other) => other.id !== id) })), LASTS_MS);
}

/** Keeps `usePings` up to date until the returned function is called. */
export function listenForPings(onPing: (ping: Omit<Ping, 'id'>) => void): () => void {
  return session().on('point', ({ seat, spot }) => {
    const { table, seat: viewer } = useTableStore.getState();
    const who = say(seat === null ? t('A spectator') : nameOfSeat(table, seat));
    const words = t('{who} pings the chart {bearing}.', { who, bearing: bearingOf(spot, islandsOf(table)) });
    const ping = { seat, who, spot, words, own: seat !== null && seat === viewer };
    showPing(ping);
    onPing(ping);
  });
}
