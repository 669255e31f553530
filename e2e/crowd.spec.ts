import { Client } from '@wine-dark-sea/testkit/server/client';
import { sayReady } from '@wine-dark-sea/testkit/server/steps';
import { audit } from './support/axe';
import { expect, test } from './support/fixtures';
import { box, button, chronicle, dialog, fromMenu, press, stage } from './support/moves';
import { declareBy, lockBy, tableAshore } from './support/seated';

test('spectators react and vote once they are let, and the twist’s teller sees their favourite first', async ({
  host,
  person,
}) => {
  const { table, links, north, east, west, join, queen, sit } = await tableAshore(host, ['West']);
  const south = await join('South');
  const [gm, watcher] = await Promise.all([
    person().then((page) => sit(page, north)),
    person({ viewport: { width: 360, height: 740 } }).then((page) => sit(page, 'spectator')),
  ]);
  await expect(button(watcher, 'Gasp')).toHaveCount(0);
  await fromMenu(gm, 'Invite');
  await press(gm, 'Let them take part');
  await expect(dialog(gm)).toContainText('Spectators can react and vote.');
  await audit(gm, 'crowd-switch');
  await press(gm, 'Close');

  await declareBy(east, 'odysseus', queen);
  const conflict = east.live.id;
  await west.do('conflict.suggest-twist', { conflict, words: 'Her pilot is her son' });
  await south.do('conflict.suggest-twist', { conflict, words: 'The tide turns early' });
  const tide = button(watcher, /The tide turns early/);
  await tide.click();
  await expect(tide).toHaveAttribute('aria-pressed', 'true');
  await stage(gm).getByText('The crowd’s vote').click();
  await expect(stage(gm)).toContainText(/The tide turns early.*1 vote/);

  const before = await chronicle(gm).boundingBox();
  await press(watcher, 'Gasp');
  await expect(gm.locator('[data-crowd][aria-hidden="true"] [data-reaction="gasp"]')).toHaveText('1');
  expect(await chronicle(gm).boundingBox()).toEqual(before);
  await audit(watcher, 'crowd-spectator');

  host.dice({ active: '6 5 1', resisting: '3 2 6' });
  await sayReady(east, north);
  await lockBy(east, '6 5 1');
  await lockBy(north, '3 2 6');
  await east.do('conflict.narrate', { roll: east.live.roll, text: 'She agrees.', vulnerability: null });
  const other = await new Client(host.url, table, links.spectator).connect();
  await other.socket.emitWithAck('react', { reaction: 'laugh' });
  await gm.mouse.move(0, 0);
  await expect(stage(gm).getByRole('button', { name: /suggests:/ })).toHaveText([
    /The tide turns early.*★ 1 vote/,
    /Her pilot is her son.*0 votes/,
  ]);
  await audit(gm, 'crowd-twist');
  await press(gm, /Her pilot is her son/);
  await expect(box(gm)).toHaveValue('Her pilot is her son');
});
