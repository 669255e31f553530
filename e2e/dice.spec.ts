import { createHash } from 'node:crypto';
import { legalPlacements, resolveConflict } from '@wine-dark-sea/rules/core';
import { faultsOfRoll } from '@wine-dark-sea/rules/features';
import { facesOf } from '@wine-dark-sea/testkit/server/dice';
import { sayReady } from '@wine-dark-sea/testkit/server/steps';
import { SYSTEM_ENV } from '../apps/server/src/env/system-env';
import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { button, chronicle, expectOutcome, lockIn, press, ROLL, roll, stage } from './support/moves';
import { declareBy, lockBy, tableAshore } from './support/seated';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const FACES = { active: '6 5 4', resisting: '5 3 2' };

/** Moves a side's dice, and covers its tracks: the lock and the verdict are made to fit. */
function place(entry, role, placement) {
  entry[role].placement = placement;
  entry.proof[role].lock = sha256(`lock:${entry.proof[role].salt}:${Object.values(placement).join('')}`);
  entry.verdict = resolveConflict(entry.active.placement, entry.resisting.placement);
}

/** Each but the first leaves a record that is consistent, so that only what the browser saw can catch it. */
const CHEATS = {
  'a face': {
    warning: 'The Queen’s dice are not the ones that the seed gives',
    cheat(entry) {
      entry.resisting.rolled = entry.resisting.rolled.map((face) => (face === 5 ? 6 : face));
      place(entry, 'resisting', { action: 6, result: 3, narration: 2 });
    },
  },
  'a seed': {
    warning: 'The Queen’s seed is not the one that was sealed',
    cheat(entry) {
      const { active, resisting } = entry.proof;
      Object.assign(resisting, { seed: 'another', seal: sha256('seed:another') });
      entry.resisting.rolled = facesOf('another', [active.contribution, resisting.contribution], 3);
      place(entry, 'resisting', legalPlacements('resisting', entry.resisting.rolled)[0]);
    },
  },
  'the other side’s locked placement': {
    warning: 'The Queen’s dice were moved after they were locked in',
    cheat: (entry) => place(entry, 'resisting', { action: 2, result: 5, narration: 3 }),
  },
  'the browser’s own placement': {
    warning: 'Odysseus’s dice were moved after they were locked in',
    cheat: (entry) => place(entry, 'active', { action: 4, result: 5, narration: 6 }),
  },
};

/** Stands between a page and the server. `rewrite` may change each message in place, or return false to drop it. */
async function intercept(page, { fromServer = (_message) => {}, fromPage = (_text) => true }) {
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => fromPage(String(text)) && server.send(text));
    server.onMessage((text) => {
      const [, prefix, json] = /^(42)(\[.*)$/s.exec(String(text)) ?? [];
      if (!json) return socket.send(text);
      const message = JSON.parse(json);
      fromServer(message[1]);
      socket.send(prefix + JSON.stringify(message));
    });
  });
}

for (const [what, { warning, cheat }] of Object.entries(CHEATS)) {
  test(`a server that changes ${what} is caught`, async ({ host, person }) => {
    const table = await tableAshore(host);
    const page = await person();
    let faults = null;
    await intercept(page, {
      fromServer({ entries = [], changes = [] }) {
        const entry = entries.find(({ kind }) => kind === 'roll');
        if (!entry) return;
        cheat(entry);
        const { active, resisting, verdict } = entry;
        Object.assign(changes.find(({ put }) => put?.kind === 'reveal').put, { active, resisting, verdict });
        faults = faultsOfRoll(entry);
      },
    });
    await table.sit(page, table.east);
    await declareBy(table.east, 'odysseus', table.queen);
    await sayReady(table.north);
    await roll(host, FACES, page);
    await expect(button(page, 'Lock in')).toBeVisible();
    await lockBy(table.north, '5 3 2');
    await lockIn(page);

    await expect(page.getByRole('alert')).toContainText(warning);
    await expect(chronicle(page)).toContainText('These dice do not check out');
    await expect(button(page, /checked$/)).toHaveCount(0);
    expect(faults.length).toBe(what === 'a face' ? 1 : 0);
    if (what !== 'a face') return;
    await audit(page, 'alarm');
    // The server now tells the truth, and the browser still remembers.
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(warning);
  });
}

test('honest dice earn each viewer the mark that they can vouch for, through a lost contribution and a reload', async ({
  host,
  person,
}) => {
  const table = await tableAshore(host);
  const [north, lost, east, watcher] = [await person(), await person(), await person(PHONE), await person()];
  await intercept(lost, { fromPage: (text) => !text.includes('conflict.contribute') });
  await Promise.all([table.sit(north, table.north), table.sit(lost, table.east), table.sit(watcher, 'spectator')]);
  await declareBy(table.east, 'odysseus', table.queen);
  for (const page of [lost, north]) await press(page, ROLL);
  await expect(stage(north)).toContainText('The dice are being cast');
  await lost.close();

  await table.sit(east, table.east);
  await audit(east, 'casting');
  await press(east, 'Start the roll over');
  await expect(chronicle(watcher)).toContainText('East starts the roll over');
  await roll(host, FACES, east, north);
  await lockIn(north);
  await expect(stage(east)).toContainText('locked in');
  await east.reload();
  await lockIn(east);
  await expectOutcome('Odysseus wins, with momentum', east);

  for (const page of [east, north]) await expect(button(page, 'Dice checked')).toBeVisible();
  await expect(button(watcher, 'Seals checked')).toBeVisible();
  const late = await table.sit(await person(), 'spectator');
  await expect(button(late, 'Record checked')).toBeVisible();
  for (const page of [east, north, watcher, late]) await expect(page.getByRole('alert')).toHaveCount(0);
});

test.describe('with real chance', () => {
  test.use({ hosting: { env: SYSTEM_ENV } });

  test('open dice earn their roller a mark of their own, and everyone else the record’s', async ({ host, person }) => {
    const table = await tableAshore(host);
    const [east, watcher] = [
      await table.sit(await person(), table.east),
      await table.sit(await person(PHONE), 'spectator'),
    ];
    await east.getByLabel('Add to the story').fill('/roll 3d6 to keep the mast');
    await press(east, 'Roll');
    await press(east, 'Your dice checked');
    await expect(east.getByText('it could not pick these dice for you')).toBeVisible();
    await audit(east, 'open-dice');

    await expect(button(watcher, 'Record checked')).toBeVisible();
    await audit(watcher, 'open-dice');
  });
});
