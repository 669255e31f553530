import type { Page } from '@playwright/test';
import { marinersOf } from '@wine-dark-sea/rules/core';
import { USUAL_TERMS } from '@wine-dark-sea/rules/feats';
import { loadedDraws } from '@wine-dark-sea/testkit/server/dice';
import { SYSTEM_ENV } from '../apps/server/src/env/system-env';
import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { expectInView } from './support/in-view';
import { button, chronicle, dialog, expectAshore, press, settleBy, stage } from './support/moves';
import { tableAshore } from './support/seated';

test.use({ pseudo: true });

/** The faces that the server’s next dice will show. */
const faces: number[] = [];
test.use({ hosting: { env: loadedDraws({ ...SYSTEM_ENV, pick: () => 0 }, () => faces.shift() ?? 1) } });
test.beforeEach(() => void faces.splice(0));

const standing = (page: Page) => page.getByRole('region', { name: 'How it stands' });
const card = (page: Page, name: string) => stage(page).getByRole('region', { name, exact: true });
const headline = (page: Page, name: string) => expect(stage(page).getByRole('heading', { name })).toBeVisible();

async function roll(page: Page, verb: string, ...dice: number[]) {
  faces.push(...dice);
  await press(stage(page), verb);
  await expect.poll(() => faces.length, { intervals: [20] }).toBe(0);
}

test('two players row a race, which a reload does not disturb and a spectator follows @slow', async ({
  host,
  person,
}) => {
  const table = await tableAshore(host, ['West']);
  const [{ name: rival }] = marinersOf(table.north.table).filter(({ seat }) => seat === table.west.seat);
  const [north, east, west, watcher] = await Promise.all([
    table.sit(await person(), table.north),
    table.sit(await person(), table.east),
    table.sit(await person(PHONE), table.west),
    table.sit(await person(), 'spectator'),
  ]);

  await settleBy(north, 'Feat');
  await north.getByLabel('Which feat').selectOption('Row');
  await north.getByLabel('Played as').selectOption('A race');
  await north.getByLabel('Rounds').fill('2');
  await north.getByLabel('Add to the story').fill('First round the rock');
  const rowers = north.getByRole('group', { name: 'Who takes part' });
  await press(rowers, 'The Queen');
  await expect(stage(north)).toContainText('A race needs at least two.');
  await press(rowers, rival);
  await audit(north, 'feat-form');
  await expectInView('feat-form', { north });
  await press(north, 'Set the feat');

  await roll(east, 'Make ready', 2, 3);
  await expect(card(watcher, 'Odysseus')).toContainText('In hand: 1 advantage.');
  await roll(west, 'Make ready', 3, 6);
  await expect(stage(watcher)).toContainText(`Odysseus keeps none and ${rival} keeps 1 disadvantage`);

  await roll(west, 'Row', 2, 4);
  await expect(card(east, rival).getByRole('img', { name: '2 on a d20, not counted' })).toBeVisible();
  await expect(stage(west)).toContainText('Waiting for East to roll.');
  await roll(east, 'Row', 10);
  await west.reload();
  await expect(standing(west).getByRole('listitem')).toHaveText([/Odysseus\s+3 lengths/, /5 lengths/]);
  await audit(west, 'feat-race');
  await expectInView('feat-race', { north, east, west, watcher });

  await roll(west, 'Row', 8);
  await roll(east, 'Row', 5);
  await headline(watcher, 'Odysseus wins by 5 lengths');
  await expect(stage(watcher).getByRole('button', { name: /Row|Close/ })).toHaveCount(0);
  await expect(chronicle(watcher)).toContainText('Body 13 − 5 = +8: a pass.');
  await audit(north, 'feat-race');
  await expectInView('feat-decided', { north, east });
  await press(north, 'Close the feat');
  await expectAshore(east, 'Noon');
});

test.describe('at a person’s pace', () => {
  test.use({ hasty: false });

  test('a double click or a held key climbs one stage', async ({ host, person }) => {
    const table = await tableAshore(host);
    const [north, east] = [await table.sit(await person(), table.north), await table.sit(await person(), table.east)];
    await settleBy(north, 'Feat');
    await north.getByLabel('Which feat').selectOption('Climb');
    await north.getByLabel('Difficulty').fill('6');
    await press(north, 'Set the feat');

    // The server answers between the two halves.
    await button(east, 'Climb').click();
    await headline(east, 'Odysseus passes stage 1 of 6');
    await button(east, 'Climb').hover();
    await east.mouse.down({ clickCount: 2 });
    await east.mouse.up({ clickCount: 2 });
    await east.keyboard.down('Enter');
    await headline(east, 'Odysseus passes stage 2 of 6');
    await east.keyboard.down('Enter');
    await east.getByLabel('Add to the story').fill('He rests.');
    await press(east, 'Tell it');
    await expect(chronicle(north)).toContainText('He rests.');
    await headline(north, 'Odysseus passes stage 2 of 6');
  });
});

test('a climb by keyboard ends in a fall, which marks the sheet @slow', async ({ host, person }) => {
  const table = await tableAshore(host);
  const [north, east] = await Promise.all([
    table.sit(await person(PHONE), table.north),
    table.sit(await person(), table.east),
  ]);
  await settleBy(north, 'Feat');
  await north.getByLabel('Which feat').selectOption('Climb');
  await north.getByLabel('Difficulty').fill('7');
  await expect(stage(north)).toContainText('The difficulty must be a whole number from 1 to 6.');
  await north.getByLabel('Difficulty').fill('6');
  await north.getByLabel('Roll the abilities').focus();
  await audit(north, 'feat-form');
  await press(north, 'Set the feat');

  await button(east, 'Climb').focus();
  for (const [dice, title] of [
    [[9], 'Odysseus passes stage 1 of 6'],
    [[5, 7], 'Odysseus passes stage 2 of 6'],
  ] as const) {
    faces.push(...dice);
    await east.keyboard.press('Enter');
    await headline(east, title);
  }
  await audit(north, 'feat-climb');
  await expectInView('feat-climb', { east });
  await roll(east, 'Climb', 6, 18);
  await roll(east, 'Roll for the fall', 8);
  await headline(north, 'Odysseus hits the ground');
  await expect(card(north, 'Odysseus')).toContainText('Difficulty 6 + 8 − Strength 5: 9 damage.');
  await audit(east, 'feat-climb');

  await north.getByText('Turn Odysseus’s failure into a vulnerability').tap();
  await north.getByLabel('Odysseus’s vulnerability').fill('a cracked rib');
  await press(north, 'Record it');
  await expect(chronicle(east)).toContainText('Odysseus is vulnerable: “a cracked rib”.');

  await press(stage(east), 'Sheet of Odysseus');
  await expect(dialog(east)).toContainText('Hit points 4 of 13');
  await expect(dialog(east)).toContainText('Discord 1 · Rout 0 · Pathos 1');
  await east.getByText('Edit this sheet').click();
  await east.getByLabel('helmet 1').check();
  await press(east, 'Save the sheet');
  await expect(dialog(east)).toContainText('Arms: spear 3 and helmet 1');
  await audit(east, 'feat-sheet');
  await east.setViewportSize(PHONE.viewport);
  await audit(east, 'feat-sheet');
});

test('a duel goes down to Death’s Door, and a yielding is taken back on the way @slow', async ({ host, person }) => {
  const table = await tableAshore(host);
  const entrant = (character: string, foe: boolean) => ({ character, foe, advantages: 0, disadvantages: 0, mount: 12 });
  await table.north.do('feat.begin', {
    goal: 'Settle it with spears',
    terms: { ...USUAL_TERMS, feat: 'wield' },
    entrants: [entrant('odysseus', false), entrant(table.queen, true)],
    method: 'status',
  });
  const [north, east] = await Promise.all([
    table.sit(await person(), table.north),
    table.sit(await person(PHONE), table.east),
  ]);

  await expect(north.getByRole('list', { name: 'If Odysseus hits The Queen' })).toContainText('= 8 damage');
  await roll(east, 'Strike', 4);
  await expect(standing(north)).toContainText('4 of 12 hit points');
  await press(north, 'Yield');
  await headline(east, 'Odysseus holds the field');
  await press(north, /^Take back/);
  await roll(north, 'Strike', 11);
  await expect(card(east, 'The Queen')).toContainText('Strength 4 + Knit 4 + spear 3 − Agility 4: 7 damage.');

  await press(east, 'More Knit held back by Odysseus');
  await expect(east.getByRole('list', { name: 'If Odysseus hits The Queen' })).toContainText('= 7 damage');
  await audit(east, 'feat-duel');
  await expectInView('feat-duel', { east });
  await roll(east, 'Strike', 20);
  await roll(north, 'Strike', 1);
  await headline(north, 'Odysseus is at Death’s Door');
  await expect(stage(north)).toContainText('Waiting for East to say whether Odysseus cheats death.');
  await audit(north, 'feat-duel');
  await audit(east, 'feat-door');
  await expectInView('feat-door', { north, east });

  await press(east, 'Cheat death');
  await headline(north, 'The Queen holds the field');
  await expect(standing(north)).toContainText('1 of 13 hit points');
  await expect(chronicle(north)).toContainText('Odysseus is vulnerable: “wounded by The Queen”.');
  await press(north, 'Close the feat');
  await expectAshore(east, 'Noon');
});
