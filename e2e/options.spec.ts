import { OPTION_IDS } from '@wine-dark-sea/rules/core';
import { expect, test } from './support/fixtures';
import { expectInView } from './support/in-view';
import {
  ashore,
  attack,
  button,
  chooseOptions,
  chronicle,
  declare,
  dialog,
  expectOutcome,
  fillCrew,
  fromMenu,
  join,
  landfall,
  lockIn,
  mourn,
  press,
  roll,
  setSail,
  stage,
  startVoyage,
} from './support/moves';

test.use({ pseudo: true });

const pool = (page, name) => page.getByRole('region', { name: `${name}’s dice` });
const crew = (page) => page.getByRole('region', { name: 'Crew', exact: true });
const TRACES = /sacrifice|counter “|fight over|bestow|helper’s epithet|syllable|dante|take the blow|stripping/i;

test('a mariner is sacrificed, and stays on the crew list @slow', async ({ host, person }) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east, {}, ['Sacrifice']);
  await attack(north);
  await east.getByText('Sacrifice a mariner').click();
  const offer = east.getByRole('button', { name: /dies: \+4 dice/ }).first();
  const [name] = (await offer.innerText()).split(' ');
  await offer.click();
  await press(east, 'Make the sacrifice');
  await expect(pool(north, 'Odysseus')).toContainText(`hero 3, ${name} given up +4`);
  await roll(host, { active: '2 2 1', resisting: '6 6 6 5 4 3 2' }, north, east);
  await lockIn(north, east);
  await expectOutcome('Odysseus escapes the blow', east);
  await press(east, 'Continue');

  await mourn(name, name, north, east);
  await expect(crew(north).getByRole('button', { name })).toContainText(
    'died at Isle of the Bronze Bees, sacrificed by Odysseus',
  );
  await expect(north.getByRole('region', { name: 'Fate of Odysseus' })).toContainText('4 Mortality');
});

test('with the designer’s draft, no option leaves a trace, and none can be changed ashore', async ({
  host,
  person,
}) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east);
  await expect(east.locator('body')).not.toContainText(TRACES);
  await declare(north, 'Keep him here', 'harm', 'being held');
  await press(north, '+1 for of the long memory');
  await east
    .getByRole('button', { name: /helps Odysseus/ })
    .first()
    .click();
  await expect(pool(east, 'Odysseus')).toContainText('4 dice');
  for (const page of [north, east]) await expect(page.locator('body')).not.toContainText(TRACES);

  await fromMenu(north, 'The voyage');
  await press(north, 'Table options');
  await expect(button(north, 'The designer’s draft')).toHaveAttribute('aria-pressed', 'true');
  await expect(dialog(north)).toContainText('Options are set before sailing, or between islands.');
  await expect(dialog(north).getByText('Off', { exact: true })).toHaveCount(OPTION_IDS.length);
});

test('after Dante: a blow is passed on, the crew dwindles, and his epithets fall away @slow', async ({
  host,
  person,
}) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east, {}, ['After Dante']);
  await expect(crew(north).getByRole('button')).toHaveCount(3);

  await declare(east, 'Win her trust');
  await east
    .getByRole('button', { name: /helps Odysseus/ })
    .first()
    .click();
  await expect(pool(east, 'Odysseus')).toContainText('5 dice');
  await stage(east).getByRole('button', { name: /^\+1/, pressed: false }).last().click();
  await expect(pool(north, 'Odysseus')).toContainText('6 dice');
  await roll(host, { active: '6 5 1', resisting: '2 2 2' }, north);
  await lockIn(north, east);
  await press(east, 'Continue');
  await press(north, 'Add the twist');
  await expect(stage(north)).toContainText('Waiting for East to choose who pays it');
  await expectInView('who-pays', { north, east }, { choosing: true });
  await east.getByRole('button', { name: /pays$/ }).last().click();
  await expect(chronicle(north)).toContainText(/takes the blow: Mortality\s2\s→\s1/);

  await declare(north, 'Drop a rock on him', 'harm');
  await expect(button(east, 'Less Mortality spent')).toHaveAttribute('title', 'It cannot go below 0.');
  for (const left of [3, 2]) {
    await press(east, 'More Mortality spent');
    await expect(stage(east)).toContainText(`leaves ${left}`);
  }
  await expect(stage(north)).toContainText(/7 dice.*if he loses 2 Mortality, 2 mariners must die or desert/);
  await roll(host, { active: '1', resisting: '6 6 6' }, north, east);
  await lockIn(north, east);
  await press(east, 'Continue');
  for (const title of ['As his life ebbs, 2 mariners are lost', 'As his life ebbs, a mariner is lost']) {
    await expectOutcome(title, east);
    await east
      .getByRole('button', { name: /deserts$/ })
      .first()
      .click();
  }
  await expectOutcome('An epithet must fall away', east);
  await expectInView('stripping', { east }, { choosing: true });
  await east
    .getByRole('button', { name: /^Let go/ })
    .first()
    .click();
  await expect(crew(north).getByText(/deserting Odysseus/)).toHaveCount(2);
  await expect(north.getByRole('region', { name: 'Odysseus', exact: true }).getByTitle('fallen away')).toHaveCount(1);
});

test('an epithet is bestowed, countered and fought over, with a momentum die @slow', async ({ host, person }) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east, {}, ['Momentum die', 'Countering', 'Epithets at stake', 'Bestowing']);
  await east.getByText('Bestow an epithet').click();
  await east.getByLabel('The object').fill('Oar');
  await press(east, 'Bestow it');
  await expect(stage(north)).toContainText('carried by Odysseus');

  await declare(east, 'Make her forget');
  await east.getByRole('button', { name: /^\+1 for .*Oar/ }).click();
  await north.getByText(/^Counter “.*Oar/).click();
  await press(north, 'with of the long memory');
  await expect(pool(east, 'Odysseus')).toContainText(/4 dice.*countered by of the long memory\s−1/);
  await east.getByText('Fight over an epithet').click();
  await press(east, 'The Exiled Queen of the long memory');
  await expect(stage(north)).toContainText('At stake: The Exiled Queen of the long memory');
  await roll(host, { active: '6 6 6', resisting: '1 1 1' }, north, east);
  await lockIn(north, east);
  await press(east, 'Continue');
  await east.getByLabel('Epithet', { exact: true }).fill('the forgetful');
  await expectInView('spoils', { north, east });
  await press(east, 'Rewrite it');
  await expect(chronicle(north)).toContainText(/becomes The Exiled Queen the forgetful/);

  await declare(east, 'Take her ship');
  await expect(pool(north, 'Odysseus')).toContainText('hero 4, momentum +1');
});

test('the playtest: an epithet’s length sets its traits, and the count can be corrected @slow', async ({
  host,
  person,
}) => {
  const [north, east] = [await person(), await person()];
  await join(east, (await startVoyage(north, host.url)).player, 'East');
  await chooseOptions(north, 'The playtest');

  const form = east.getByRole('region', { name: 'What is Odysseus known as?' });
  await form.getByLabel('Epithet', { exact: true }).fill('Friend of  Achilles');
  await expect(form).toContainText('5 syllables, so it is medium');
  await expect(form.getByLabel(/^Trait/)).toHaveCount(3);
  for (const _ of [6, 7]) await press(form, 'More syllables');
  for (const [index, trait] of ['brave', 'swift', 'famed', 'grieving'].entries())
    await form.getByLabel(`Trait ${index + 1}`).fill(trait);
  await press(east, 'Give this epithet');
  await expect(chronicle(north)).toContainText('+ brave · + swift · + famed · − grieving');
  // Each player owes him two.
  await expect(form.getByLabel('Epithet', { exact: true })).toHaveValue('');
  await expect(form).toContainText('An epithet adds a die');

  await setSail(north);
  await fromMenu(north, 'The voyage');
  await press(north, 'Table options');
  await expect(button(north, 'Metrical epithets')).toHaveAttribute('title', /only before sailing/);
  await press(north, 'Countering');
  await press(north, 'Close');
  await landfall(north, 'Noon', 'The Goatherd');
  await expect(chronicle(east)).toContainText(/turns “Countering” on.*Enter The Goatherd/);
});

test('an epithet that an option makes unfit is its giver’s to reword', async ({ host, person }) => {
  const [north, east] = [await person(), await person()];
  await join(east, (await startVoyage(north, host.url)).player, 'East');
  await east.getByLabel('Epithet', { exact: true }).fill('Friend of Achilles');
  await east.getByLabel('Trait 1').fill('brave');
  await press(east, 'Give this epithet');
  await expect(chronicle(north)).toContainText('Friend of Achilles');
  await chooseOptions(north, 'Metrical epithets');
  await fillCrew(north);
  await expect(stage(north)).toContainText('Waiting for East to reword an epithet');
  await expect(button(north, 'Reword it')).toHaveCount(0);
  await expectInView('unfit', { north, east });

  await press(east, 'Reword it');
  await press(east, 'Edit Friend of Achilles');
  for (const [index, trait] of ['brave', 'swift', 'grieving'].entries())
    await east.getByLabel(`Trait ${index + 1}`).fill(trait);
  await press(east, 'Save the epithet');
  await expect(button(north, 'Set sail')).toBeEnabled();
});
