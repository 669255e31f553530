import { StoreUnavailable } from '@wine-dark-sea/host';
import { need } from '@wine-dark-sea/rules/core';
import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { chronicle, press, stage } from './support/moves';
import { tableAshore } from './support/seated';

test.use({ idles: true });

/** Restarts the server on a store whose every call first waits for `database.gate`. */
async function withFrailDatabase(host) {
  const database = { gate: () => {} };
  const gated =
    (call) =>
    async (...args) => {
      await database.gate();
      return call(...args);
    };
  const wrap = (store) => ({
    ...Object.fromEntries(Object.entries(store).map(([name, call]) => [name, gated(call)])),
    close: store.close,
  });
  await host.stop();
  await host.start({ wrap });
  return database;
}

function down() {
  throw new StoreUnavailable('Connection refused.');
}

test('a player is told while the database is down or hangs, and the move then goes through once', async ({
  host,
  person,
}) => {
  const database = await withFrailDatabase(host);
  const { east, sit } = await tableAshore(host);
  const page = await person();
  await sit(page, east);
  const box = page.getByLabel('Add to the story');
  await box.fill('Told in the dark.');
  database.gate = down;
  await box.press('Enter');
  await expect(page.getByRole('alert')).toHaveText(/cannot reach its database.*Nothing is lost: 1 move waiting/);
  await audit(page, 'outage');
  await page.setViewportSize(PHONE.viewport);
  await audit(page, 'outage');
  await page.setViewportSize({ width: 1440, height: 900 });

  let resume = () => {};
  const hang = new Promise((resolve) => {
    resume = resolve;
  });
  database.gate = () => hang;
  await expect(page.getByRole('alert')).toHaveText(/slow to answer.*1 move waiting/, { timeout: 15_000 });
  resume();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(chronicle(page)).toHaveText(/^(?!.*Sending).*Told in the dark\. East/);
  await expect(chronicle(page).getByText('Told in the dark.')).toHaveCount(1);
});

test('a player link that is opened while the database is down works when it is back', async ({ host, person }) => {
  const { north } = await tableAshore(host);
  const database = await withFrailDatabase(host);
  database.gate = down;
  const page = await person(PHONE);
  await page.goto(`${host.url}#/join/${north.id}/${need(north.table, 'links').player}`);
  await page.getByLabel('Your name').fill('South');
  await press(page, 'Join the voyage');
  await expect(page.getByRole('alert')).toHaveText(/cannot reach its database.*Try again shortly/);

  database.gate = () => {};
  await expect(page.getByText(/^Aboard: North/)).toBeVisible();
  await press(page, 'Join the voyage');
  await expect(stage(page)).toBeVisible();
});
