import { rewind, tell } from '@wine-dark-sea/rules/features';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test, vi } from 'vitest';
import { sessionsAt } from './sessions';

async function seated() {
  const open = await sessionsAt(ashore());
  const page = open('East');
  page.view();
  return { ...page, open };
}

const texts = (sent) => sent.map(({ args }) => args.text);

test('a command stays in the outbox until it is answered', async () => {
  const { session, sent } = await seated();
  const accepted = session.send(tell, { text: 'One' });
  expect(session.state.outbox).toHaveLength(1);
  sent[0].answer({ ok: true });

  expect([await accepted, session.state.outbox]).toEqual([true, []]);
});

test('a refusal is told, and is final', async () => {
  const { session, sent, notices } = await seated();
  const accepted = session.send(tell, { text: 'One' });
  sent[0].answer({ ok: false, reason: 'No.' });
  vi.runAllTimers();

  expect([await accepted, notices, sent.length]).toEqual([false, ['No.'], 1]);
});

test('a command that is put off is sent again, with the same id and nonce', async () => {
  const { session, sent } = await seated();
  void session.send(tell, { text: 'One' });
  sent[0].answer({ ok: false, reason: 'Not now.', resend: true });
  expect(session.state.delay).toBe('Not now.');
  vi.advanceTimersByTime(1500);

  expect(sent[1]).toMatchObject({ id: sent[0].id, nonce: sent[0].nonce });
});

test('what was unanswered, and what was given offline, go in order on the next view', async () => {
  const { session, sent, lose, view } = await seated();
  void session.send(tell, { text: 'One' });
  lose();
  void session.send(tell, { text: 'Two' });
  expect(texts(sent)).toEqual(['One']);
  view();

  expect(texts(sent)).toEqual(['One', 'One', 'Two']);
  expect(sent[1].id).toBe(sent[0].id);
});

test('a later page sends what a closed one left, but lets an old move without words lapse', async () => {
  const { session, sent, open } = await seated();
  void session.send(tell, { text: 'Kept' });
  void session.send(rewind, { before: null });
  session.close();
  vi.advanceTimersByTime(11 * 60_000);
  const next = open('East');
  next.view();

  expect(next.sent.map(({ id }) => id)).toEqual([sent[0].id]);
  expect(next.notices).toEqual(['Too much time has passed to send 1 move from your last visit.']);
});

test('a slow answer is owned up to', async () => {
  const { session, sent } = await seated();
  void session.send(tell, { text: 'One' });
  vi.advanceTimersByTime(5000);
  expect(session.state.delay).toMatch(/slow/);
  sent[0].answer({ ok: true });
  expect(session.state.delay).toBeNull();
});
