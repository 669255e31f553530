import { readFileSync } from 'node:fs';
import { need } from '@wine-dark-sea/rules/core';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { getPicture, heldUpright, JPEG, LATITUDE, png, SVG } from '@wine-dark-sea/testkit/server/images';
import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { button, chronicle, dialog, expectNoSidewaysScroll, fromMenu, press, ROLL, stage } from './support/moves';
import { declareBy, tableAshore } from './support/seated';

/** North, the GM, is ashore with East. */
async function ashore({ url }) {
  const key = newKey();
  const { table } = (await post(url, 'tables', { name: 'North', key })).body;
  const gm = await new Client(url, table, key).connect();
  const { player: invite, spectator } = need(gm.table, 'links');
  await post(url, `tables/${table}/seats`, { invite, name: 'East', key: newKey() });
  await gm.do('crew.fill');
  await gm.do('crew.set-sail');
  await gm.do('island.landfall', { name: 'Noon', text: '' });
  return { gm, seatLink: `${url}#/seat/${table}/${key}`, watchLink: `${url}#/watch/${table}/${spectator}` };
}

/** The left half is red, and the top of the right half is blue. The rest is left clear. */
async function painted(page, width, height, type) {
  const address = await page.evaluate(
    ([width, height, type]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const pen = canvas.getContext('2d');
      pen.fillStyle = 'red';
      pen.fillRect(0, 0, width / 2, height);
      pen.fillStyle = 'blue';
      pen.fillRect(width / 2, 0, width / 2, height / 2);
      return canvas.toDataURL(type);
    },
    [width, height, type],
  );
  return Buffer.from(address.split(',')[1], 'base64');
}

/** Its size, and the colour of each quarter in reading order. */
async function looks(image) {
  await expect(image).toHaveAttribute('src', /^blob:/);
  return image.evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(8, 8).getContext('2d');
    pen.drawImage(image, 0, 0, 8, 8);
    const quarters = [1, 6].flatMap((y) => [1, 6].map((x) => pen.getImageData(x, y, 1, 1).data));
    const named = ([red, , blue, alpha]) => (alpha < 50 ? 'clear' : red > 200 ? 'red' : blue > 200 ? 'blue' : 'black');
    return `${image.naturalWidth}×${image.naturalHeight} ${quarters.map(named).join(' ')}`;
  });
}

async function drop(target, bytes, name = 'picture.png') {
  const dataTransfer = await target.page().evaluateHandle(
    ([bytes, name]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [[...bytes], name],
  );
  await target.dispatchEvent('dragover', { dataTransfer });
  await expect(target.page().getByText(/^Drop it to/)).toBeVisible();
  await target.dispatchEvent('drop', { dataTransfer });
}

test('a phone’s photo becomes a portrait, small, the right way up and without its location', async ({
  host,
  person,
}) => {
  const { gm, seatLink } = await ashore(host);
  const north = await person(PHONE);
  await north.goto(seatLink);
  await north.getByRole('navigation').getByText('Crew').tap();
  await press(north, 'Sheet of Odysseus');
  const choose = (name, buffer) =>
    north.getByLabel('Portrait', { exact: true }).setInputFiles({ name, mimeType: 'image/jpeg', buffer });

  await choose('drawing.jpg', SVG);
  await expect(dialog(north).getByRole('alert')).toContainText('an SVG drawing');
  await choose('broken.jpg', JPEG.subarray(0, 100));
  await expect(dialog(north).getByRole('alert')).toContainText('it is damaged');

  await choose('IMG_0001.jpg', heldUpright(await painted(north, 4032, 3024, 'image/jpeg')));
  expect(await looks(north.getByAltText('Portrait of Odysseus'))).toBe('480×640 red red black blue');
  await gm.catchUp();
  const { bytes } = await getPicture(gm, [...gm.table.picture.keys()][0]);
  expect(bytes.toString('latin1')).not.toMatch(new RegExp(`exif|${LATITUDE}`, 'i'));
  await expectNoSidewaysScroll(north);
  await audit(north, 'picture-1');

  await press(dialog(north), 'Close');
  const cameo = north.getByRole('region', { name: 'Odysseus', exact: true }).getByRole('presentation');
  expect(await looks(cameo)).toBe('480×640 red red black blue');
  await press(north, 'Sheet of Odysseus');
  await press(north, 'Remove the portrait');
  await press(north, 'Remove it');
  await expect(button(north, 'Add a portrait')).toBeVisible();
});

test('a dropped handout survives a lost answer, and a spectator enlarges it', async ({ host, person }) => {
  const { gm, seatLink, watchLink } = await ashore(host);
  const [north, watcher] = [await person(), await person()];
  await Promise.all([north.goto(seatLink), watcher.goto(watchLink)]);
  await expect(button(north, 'Show a picture')).toBeVisible();
  await drop(stage(north), await painted(north, 200, 100, 'image/png'));
  await north.getByLabel('Caption').fill('The <b>harbour</b>');
  await north.route('**/pictures/*', async (route) => {
    const request = route.request();
    if (request.method() !== 'PUT') return route.continue();
    await route.fetch();
    await route.abort();
    await north.unroute('**/pictures/*');
  });
  await press(north, 'Show it to the table');
  await expect(dialog(north).getByRole('alert')).toContainText('cannot be reached');
  await audit(north, 'picture-2');
  await press(north, 'Try again');
  await expect(north.getByRole('dialog')).toHaveCount(0);
  await gm.catchUp();
  expect(gm.table.picture.size).toBe(1);

  const pictures = chronicle(watcher).getByRole('figure');
  await press(pictures, 'Enlarge: The <b>harbour</b>');
  expect(await looks(dialog(watcher).getByRole('img'))).toBe('200×100 red blue red clear');
  await expect(dialog(watcher).getByRole('button')).toHaveText(['Close']);
  await gm.do('picture.remove', { picture: [...gm.table.picture.keys()][0] });
  await expect(watcher.getByRole('dialog')).toHaveCount(0);
  await expect(pictures).toHaveCount(0);
});

test('a pasted picture goes to the sheet that is open, and a saved file carries it to a new table', async ({
  host,
  person,
}) => {
  const { seatLink } = await ashore(host);
  const north = await person({ permissions: ['clipboard-read', 'clipboard-write'] });
  await north.goto(seatLink);
  await press(north, 'Sheet of Odysseus');
  await expect(button(north, 'Add a portrait')).toBeVisible();
  await north.evaluate(
    (bytes) =>
      navigator.clipboard.write([
        new ClipboardItem({ 'image/png': new Blob([new Uint8Array(bytes)], { type: 'image/png' }) }),
      ]),
    [...png(30, 40)],
  );
  await north.keyboard.press('ControlOrMeta+V');
  expect(await looks(north.getByAltText('Portrait of Odysseus'))).toMatch(/^30×40/);
  await expect(north.getByRole('dialog')).toHaveCount(1);
  await press(north, 'Close');

  await fromMenu(north, 'The voyage');
  const [download] = await Promise.all([north.waitForEvent('download'), press(north, 'Save the voyage')]);
  await north.goto(host.url);
  await north
    .getByLabel('Saved voyage')
    .setInputFiles({ name: 'voyage.json', mimeType: 'application/json', buffer: readFileSync(await download.path()) });
  await press(dialog(north), /East/);
  await press(north, 'Sheet of Odysseus');
  expect(await looks(north.getByAltText('Portrait of Odysseus'))).toMatch(/^30×40/);
});

test('a picture can be shown during a conflict, and at sea', async ({ host, person }) => {
  const { north, east, queen, sit } = await tableAshore(host);
  const [first, second] = [await sit(await person(), north), await sit(await person(), east)];
  async function show(gm, other, caption) {
    const [chooser] = await Promise.all([gm.waitForEvent('filechooser'), press(gm, 'Show a picture')]);
    await chooser.setFiles({ name: 'picture.png', mimeType: 'image/png', buffer: png(60, 40) });
    await gm.getByLabel('Caption').fill(caption);
    await press(gm, 'Show it to the table');
    await expect(button(chronicle(other), `Enlarge: ${caption}`)).toBeInViewport();
  }
  await declareBy(east, 'odysseus', queen);
  await expect(button(first, ROLL)).toBeVisible();
  await show(first, second, 'Her hall');

  await north.do('conflict.void', { conflict: east.live.id });
  await north.do('reckoning.call', { island: need(north.table, 'voyage').island });
  await north.do('reckoning.settle', { pledges: need(north.table, 'reckoning').pledges });
  await expect(button(second, 'Make landfall')).toBeVisible();
  await show(second, first, 'A sail astern');
});

test('another emblem and another frieze are seen by everyone', async ({ host, person }) => {
  const { north, east, sit } = await tableAshore(host);
  const [picker, other] = [await sit(await person(), east), await sit(await person(), north)];
  async function pick(motif, where) {
    const drawing = await button(dialog(picker), motif).locator('use').getAttribute('href');
    const drawn = where.locator(`use[href="${drawing}"]`);
    await expect(drawn).toHaveCount(0);
    await press(dialog(picker), motif);
    await expect(drawn.first()).toBeVisible();
  }
  await press(picker, 'Sheet of Odysseus');
  await press(picker, 'Pick another emblem');
  await pick('octopus', button(other, 'Sheet of Odysseus'));
  await press(picker, 'Pick another frieze');
  await pick('volcano', other.getByRole('main'));
});
