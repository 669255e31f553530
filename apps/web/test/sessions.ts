import { recordsOf, strandOf } from '@wine-dark-sea/rules/core';
import { onTestFinished, vi } from 'vitest';
import { createStore } from 'zustand';
import { storage } from './tabs';

/** A browser's sessions at a driven table. The test plays the server, through a transport that only keeps what is sent. */
export async function sessionsAt(game) {
  vi.resetModules();
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  vi.stubGlobal('localStorage', storage());
  vi.stubGlobal('sessionStorage', storage());
  vi.stubGlobal('addEventListener', () => {});
  const { Session } = await import('../src/session/session');

  return function open(seat, ...plugins) {
    let server = null;
    const [sent, notices] = [[], []];
    const session = new Session(
      { table: 'table', key: 'key' },
      createStore(() => ({})),
      (listener) => {
        server = listener;
        return { command: (message, answer) => sent.push({ ...message, answer }), close() {} };
      },
    );
    session.on('notice', (text) => notices.push(text));
    for (const plugin of plugins) plugin(session);
    const page = (strand) => ({ entries: game.entries.filter((entry) => strandOf(entry) === strand), more: false });
    return {
      session,
      sent,
      notices,
      lose: () => server.lost(),
      view: () =>
        server.view({ seat, records: recordsOf(game.seenBy(seat).table), story: page('story'), chat: page('chat') }),
      /** The last command's news, after `tamper` has been at a copy. */
      hear(tamper = () => {}) {
        const news = structuredClone(game.seenBy(seat).news);
        tamper(news);
        server.news(news);
      },
    };
  };
}
