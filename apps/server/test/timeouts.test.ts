import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { hosted } from '@wine-dark-sea/testkit/server/tables';
import { expect, onTestFinished, test, vi } from 'vitest';

test('an idle connection outlasts a proxy’s two minutes, and an upload has an hour', async () => {
  const host = await hosted();
  // No answer says how long a request may take, so the server that takes one is asked.
  const heard = vi.fn();
  subscribe('http.server.request.start', heard);
  onTestFinished(() => void unsubscribe('http.server.request.start', heard));
  const { headers } = await fetch(`${host.url}healthz`);
  expect(headers.get('keep-alive')).toBe('timeout=130');
  expect(heard.mock.calls[0][0].server.requestTimeout).toBe(3_600_000);
});
