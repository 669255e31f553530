import type { Page } from '@playwright/test';
import { marinersOf, need } from '@wine-dark-sea/rules/core';
import { SHEET } from '@wine-dark-sea/testkit/rules/war-of-words';
import { loadedDraws } from '@wine-dark-sea/testkit/server/dice';
import { stanceOf, stepOf, warBetween } from '@wine-dark-sea/testkit/server/war-of-words';
import { SYSTEM_ENV } from '../apps/server/src/env/system-env';
import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { expectInView } from './support/in-view';
import { button, chronicle, dialog, expectAshore, press, settleBy, stage } from './support/moves';
import { tableAshore } from './support/seated';

test.use({ pseudo: true });

/** The faces that the next dice show. A tie for the turn, which is drawn among fewer than four, goes to the first. */
const faces: number[] = [];
test.use({
  hosting: { env: loadedDraws({ ...SYSTEM_ENV, pick: () => 0 }, (sides) => (sides < 4 ? 1 : (faces.shift() ?? 1))) },
});

const box = (page: Page) => page.getByLabel(/type it, or pick its parts/);
const dice = (page: Page) => page.getByRole('region', { name: 'The dice' });
const goals = (page: Page) => stage(page).getByRole('list', { name: 'How it stands' }).getByRole('listitem');
const part = (page: Page, name: string) => stage(page).getByLabel(name, { exact: true });
const audited = (screen: string, ...pages: Page[]) => Promise.all(pages.map((page) => audit(page, `words-${screen}`)));

test('three characters fight a war of words over two rounds @slow', async ({ host, person }) => {
  const { north, east, west, queen, sit } = await tableAshore(host, ['West']);
  const mate = marinersOf(north.table).find(({ seat }) => seat === west.seat);
  if (!mate) throw new Error('West plays no mariner.');
  for (const character of [mate.id, queen]) await north.do('words.write-sheet', { character, sheet: SHEET });
  const [gm, hero, phone, watcher] = await Promise.all([
    sit(await person(), north),
    sit(await person(), east),
    sit(await person(PHONE), west),
    sit(await person(), 'spectator'),
  ]);

  await settleBy(gm, 'War of words');
  await gm.getByLabel('Add to the story').fill('The quarrel in the hall');
  const crew = gm.getByRole('group', { name: 'First side' });
  await press(crew, mate.name);
  await crew.getByLabel('Boxes to fill').selectOption('4');
  await audited('begin', gm);
  await expectInView('words-begin', { gm });
  await press(gm, 'Begin the war of words');

  // Odysseus has the ready-made sheet, whose best stance is water.
  await press(hero, 'Lock in');
  await phone.getByRole('radio', { name: /Air/ }).tap();
  await audited('stances', phone, gm);
  await expectInView('words-stances', { gm, phone, watcher });
  await press(phone, 'Lock in');
  await expect(stage(watcher)).toContainText('Waiting for North to pick a stance.');
  await expect(stage(watcher).getByRole('list', { name: 'Turn order' })).not.toContainText(/Water|Air/);
  await gm.getByRole('radio', { name: /Earth/ }).check();
  await press(gm, 'Lock in');

  await box(hero).fill('I threaten the Queen cunningly with my bow, for Penelope.');
  await expect(stage(hero)).toContainText('“threaten” is a fire verb, and Odysseus stands in water');
  await press(hero, 'persuade d10');
  await hero.reload();
  await expect(box(hero)).toHaveValue('I persuade the Queen cunningly with my bow, for Penelope.');
  await expect(stage(hero).locator('mark')).toHaveText(['persuade', 'the Queen', 'cunningly', 'my bow', 'Penelope']);
  await expect(dice(hero)).toContainText('steps for specialty +1');
  await audited('typing', hero);
  await expectInView('words-typing', { hero, gm });
  await box(hero).press('Enter');
  await press(hero, /^Take back a/);
  await box(hero).press('Enter');

  await press(gm, 'Make it harder');
  await press(gm, 'Strike the equipment');
  await expect(dice(watcher)).toContainText('Difficulty 2');
  await expect(stage(hero)).toContainText('bow (struck by the GM)');
  await audited('declared', gm, phone);
  await expectInView('words-declared', { hero, gm });
  faces.push(8, 5);
  await button(hero, 'Roll').press('Enter');
  await box(gm).fill('I excavate an old grudge.');
  await expectInView('words-answer', { gm });
  await press(gm, 'Answer and roll');
  await expect(chronicle(watcher)).toContainText('That cancels 1 of Odysseus’s 4 successes.');
  await audited('surplus', hero);
  await expectInView('words-surplus', { hero });
  await press(hero, 'Mark a second box');
  await expect(goals(watcher)).toHaveText([/2 of 4/, /0 of 8/]);
  await press(hero, 'Pass');

  // A doubled action, from taps alone.
  await press(phone, 'climb d8');
  await part(phone, 'Target').selectOption('a thing');
  await part(phone, 'Which thing').fill('the rafters');
  await phone.getByRole('checkbox', { name: /Two actions/ }).tap();
  await audited('tapping', phone);
  await press(phone, 'Declare');
  faces.push(3, 8);
  await press(phone, 'Roll');
  await expect(button(phone, 'Keep the 8')).toBeVisible();
  await audited('keeping', phone, watcher);
  await expectInView('words-keeping', { phone });
  await press(phone, 'Keep the 8');
  await press(gm, 'Let it stand');
  await expect(button(phone, 'Leave the rest')).toBeVisible();
  await audited('surplus', phone);
  await press(phone, 'An advantage for Odysseus');
  await expect(chronicle(watcher)).toContainText('I climb the rafters.');

  for (const client of [east, east, west, north]) {
    await client.catchUp();
    await client.do('words.pass', stepOf(client));
  }
  await expect(stage(watcher)).toContainText('round 2');
  await west.catchUp();
  await west.do('words.stance', stanceOf(west, mate.id, 'earth'));
  await north.do('words.stance', stanceOf(north, queen, 'earth'));
  await press(hero, 'Lock in');
  await hero.getByText('Spend Odysseus’s 2 advantages').click();
  await press(hero, '+1 success (costs 2)');
  await box(hero).fill('I SOOTHED her.');
  await expect(dice(hero)).toContainText('Successes for advantage +1.');
  await press(hero, 'Declare');
  faces.push(1);
  await press(hero, 'Roll');
  await press(gm, 'Let it stand');

  await expect(stage(watcher).getByRole('heading', { name: 'Odysseus’s side wins the war of words' })).toBeVisible();
  await audited('decided', gm, phone);
  await expectInView('words-decided', { gm, phone });
  await press(gm, 'Return to the island');
  await expectAshore(gm, 'Noon');
});

test('the GM begins one on a phone, adds a word and puts it on a sheet', async ({ host, person }) => {
  const { north, east, sit } = await tableAshore(host);
  const phone = await sit(await person(PHONE), north);
  await settleBy(phone, 'War of words');
  await phone.getByLabel('Add to the story').fill('Who has the better boat');
  await audited('begin', phone);
  await press(phone, 'Begin the war of words');
  await expect(button(phone, 'Lock in')).toBeVisible();

  await press(stage(phone), 'Odysseus');
  const sheet = dialog(phone);
  await sheet.getByText('The word list').tap();
  await sheet.getByLabel('A new word').fill('slay');
  await sheet.getByLabel('Any irregular forms').fill('slew, slain');
  await press(sheet, 'Add the word');
  await press(sheet, 'Edit the sheet');
  await sheet.getByLabel('Verb 1', { exact: true }).selectOption('slay');
  await sheet.getByLabel('Fire', { exact: true }).selectOption('4');
  await audited('sheet', phone);
  await phone.setViewportSize({ width: 1440, height: 900 });
  await audited('sheet', phone);
  await press(sheet, 'Save the sheet');

  await expect(sheet).toContainText('4 actions · slay (specialty)');
  await east.catchUp();
  expect(need(east.table, 'wordSheet', 'odysseus').actions).toEqual({ fire: 4, water: 2, air: 3, earth: 3 });
});

test('an unlisted verb is rolled, a picked one is written in, and a withdrawn sentence leaves the war playable @english', async ({
  host,
  person,
}) => {
  const { north, east, queen, sit } = await tableAshore(host);
  await north.do('words.injure', { character: 'odysseus', injury: { words: 'hoarse', hinders: 'water' } });
  await north.do('words.write-sheet', { character: queen, sheet: SHEET });
  await north.do('words.begin', warBetween(['odysseus'], [queen]));
  await north.do('words.stance', stanceOf(north, queen, 'earth'));
  const [gm, hero] = await Promise.all([sit(await person(), north), sit(await person(), east)]);
  await expect(stage(hero)).toContainText('persuade d8');
  await press(hero, 'Lock in');

  await box(hero).fill('Odysseus reminds her of the laws of hospitality');
  await expect(dice(hero)).toContainText('“remind”: d6 as a general verb');
  await part(hero, 'Verb').selectOption('persuade');
  await expect(box(hero)).toHaveValue('Odysseus persuades her of the laws of hospitality');
  await press(hero, 'Declare');
  faces.push(5);
  await press(hero, 'Roll');
  await expect(chronicle(gm)).toContainText('laws of hospitality');

  await east.catchUp();
  const sentence = east.entries.findLast(({ kind }) => kind === 'passage');
  await east.do('story.mend', { entry: sentence?.id, text: '' });
  await expect(gm.getByRole('main')).not.toContainText('laws of hospitality');
  await gm.reload();
  await press(gm, 'Let it stand');
  await expect(goals(hero)).toHaveText([/1 of 8/, /0 of 8/]);
});
