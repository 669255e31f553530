import { expect, PHONE, test } from './support/fixtures';
import {
  applyPledges,
  ashore,
  box,
  button,
  callReckoning,
  chronicle,
  company,
  declare,
  dialog,
  expectArranged,
  expectNoSidewaysScroll,
  expectOffered,
  expectOutcome,
  join,
  landfall,
  lockIn,
  mourn,
  press,
  roll,
  setSail,
  stage,
  startVoyage,
  steer,
  tab,
  unfold,
} from './support/moves';

test('three players and a spectator sail to his death, through a hand-off, a reload and a restart @slow', async ({
  host,
  person,
}) => {
  const [north, east, west, spectator] = [await person(), await person(), await person(), await person()];
  const everyone = [north, east, west, spectator];

  await test.step('arrive', async () => {
    const links = await startVoyage(north, host.url);
    await join(east, links.player, 'East');
    await join(west, links.player, 'West');
    await spectator.goto(links.spectator);
    await expect(company(north)).toHaveText(/North \(you\) GM.*East.*West.*1 watching/);
  });

  await test.step('make the crew', async () => {
    await east.getByLabel('Epithet', { exact: true }).fill('πολύτροπος');
    await east.getByLabel('Trait 1').first().fill('full of turns');
    await press(east, 'Give this epithet');
    await expect(chronicle(west)).toContainText('πολύτροπος Odysseus');
    await press(west, 'Suggest one');
    await press(west, 'Give this epithet');
    await west.getByLabel('Motivation', { exact: true }).fill('To be forgotten');
    await press(west, 'Give this motivation');
    await west.getByLabel('Mariner’s name').fill('Ianthe');
    await west.getByLabel('Profession').fill('pilot');
    const mariners = west.getByRole('region', { name: 'Who sails with him?' });
    await mariners.getByLabel('Epithet').fill('the star-reader');
    await mariners.getByLabel('Trait 1').fill('never lost');
    await press(west, 'Add this mariner');
    await expect(chronicle(north)).toContainText('Ianthe the star-reader');
    await press(north, 'Settings');
    for (const score of [5, 4, 3]) {
      await press(north, 'Less Mortality');
      await expect(north.getByRole('region', { name: 'Fate of Odysseus' })).toContainText(`${score} Mortality`);
    }
    await press(north, 'Close');
    await expect(button(north, 'Set sail')).toHaveCount(0);
    await setSail(north);
    await landfall(north, 'Isle of the Bronze Bees', 'The Exiled Queen');
  });

  await test.step('gather dice', async () => {
    await expectOffered(east, 'Who resists', 'The Exiled Queen');
    await declare(east, 'Talk the Queen into freeing the ship');
    await press(east, '+1 for πολύτροπος');
    await unfold(east, 'More dice');
    await press(east, '+1 for To be forgotten');
    await press(west, 'Ianthe helps Odysseus');
    await press(north, 'Deny To be forgotten');
    await expect(spectator.getByRole('region', { name: 'Odysseus’s dice' })).toContainText(
      'hero 4, πολύτροπος +1, Ianthe +1',
    );
    await expect(east.getByRole('region', { name: 'Odysseus’s dice' })).toContainText('6 dice');
    await roll(host, { active: '3 6 5', resisting: '4 6 5' }, north, east);
  });

  await test.step('a reload, a hand-off and a restart leave the dice as they were', async () => {
    await button(east, 'Narration: 3').dragTo(button(east, 'Result: 5'));
    await expectArranged(east, '6 3 5');
    await east.reload();
    await expectArranged(east, '6 3 5');
    await button(north, 'Action: 6').dragTo(button(north, 'Narration: 4'));
    await lockIn(north);

    await company(north).click();
    await press(north, 'Make GM: West');
    await expect(company(west)).toContainText('West (you) GM');
    await host.stop();
    await expect(east.getByRole('alert')).toContainText('Connection lost');
    await host.start();
    for (const page of everyone) await expect(company(page)).toHaveText(/^(?!.*away).*1 watching/);
    await expectArranged(east, '6 3 5');
    for (const page of [west, spectator]) await expect(stage(page).getByRole('img')).toHaveCount(0);
    await lockIn(east);
  });

  await test.step('tell it', async () => {
    await expectOutcome('Odysseus wins in part, with a twist', ...everyone);
    await box(east).fill('She gives back half the oars.');
    await east.getByLabel('The vulnerability').fill('homesick');
    await press(east, 'Tell what happens');
    await box(north).fill('A bee stays in his sleeve.');
    await north.getByRole('radio', { name: /Mortality/ }).check();
    await press(north, 'Add the twist');
    await expect(chronicle(spectator)).toContainText(
      /wins in part.*half the oars.*“homesick”.*his sleeve.*Mortality\s3\s→\s2/,
    );
    for (const name of ['Odysseus: 6, 3, 5', 'The Exiled Queen: 4, 5, 6'])
      await expect(chronicle(spectator).getByRole('img', { name })).toBeVisible();
    await expect(north.getByLabel('Speak as')).toContainText('Ianthe');
    await expect(west.getByLabel('Speak as')).toContainText('The Exiled Queen');
  });

  await test.step('the first reckoning loses one mariner and recruits another', async () => {
    await callReckoning(west);
    for (const page of [north, east, west]) await unfold(page, 'Mariners, recruits and more points');
    for (const page of [north, west]) await press(page, 'Lower Ianthe’s Wanderlust');
    await expect(stage(west)).toContainText('It stops at 1 unless West agrees');
    await press(west, 'I agree');
    await east.getByText('Recruit a mariner').click();
    await press(east, 'Suggest one');
    await east.getByLabel('Mariner’s name').fill('Kalchas');
    await press(east, 'Recruit this mariner');
    await expect(stage(west)).toContainText(/East recruits .*Kalchas/);
    for (const page of [north, east]) await press(page, 'Done');
    await applyPledges(west);
    await expect(chronicle(spectator)).toContainText(
      'Ianthe the star-reader stayed ashore at Isle of the Bronze Bees, at the reckoning',
    );
    await expect(company(spectator)).toHaveText(/East GM.*West Odysseus/);
  });

  await test.step('the second ends the voyage', async () => {
    await landfall(east, 'The Anvil', 'Recall The Exiled Queen');
    await expect(west.getByRole('region', { name: 'On the island' })).toContainText('Vulnerable: homesick');
    await callReckoning(east);
    for (const page of [north, west]) await steer(page, 'Nearer', 'death');
    for (const page of [north, west]) await press(page, 'I agree');
    await expect(
      spectator.getByRole('img', { name: /After the pledges, Odysseus: Mortality 0, Wanderlust 6/ }),
    ).toBeVisible();
    for (const page of [north, west]) await press(page, 'Done');
    await applyPledges(east);
    await mourn('Odysseus', 'Odysseus', ...everyone);
    await expectOutcome('Odysseus dies', ...everyone);
    await box(west).fill('The ship came home without him.');
    await press(west, 'Add to the epilogue');
    await expect(chronicle(spectator)).toContainText('The ship came home without him. West, in the epilogue');
    await expect(spectator.getByRole('textbox')).toHaveCount(0);
  });

  await test.step('the front page lists the voyage', async () => {
    await west.goto(host.url);
    await west.getByRole('link', { name: /The Anvil.*as West, with North and East/ }).click();
    await expectOutcome('Odysseus dies', west);
  });
});

test('two players, one on a 360 px touch screen, sail until he settles @slow', async ({ host, person }) => {
  const [north, east] = [await person(), await person(PHONE)];
  await ashore(host.url, north, east);
  await expectNoSidewaysScroll(east);

  await test.step('a tie, by taps, pressed on in one', async () => {
    await declare(north, 'Keep him here as her guest', 'being held');
    await press(east, 'More Wanderlust spent');
    await expect(north.getByRole('region', { name: 'Odysseus’s dice' })).toContainText('hero 3, Wanderlust +2');
    await expectNoSidewaysScroll(east);
    await roll(host, { active: '5 4 3', resisting: '6 5 2' }, east, north);
    await press(east, 'Action: 6');
    await press(east, 'Result: 5');
    await expectArranged(east, '5 6 2');
    await expectNoSidewaysScroll(east);
    await lockIn(east, north);
    await expectOutcome('Neither gives way', north, east);
    await press(north, 'Press on');
    await expect(east.getByRole('region', { name: 'Odysseus’s dice' })).toContainText('fate spent earlier +2');
  });

  await test.step('he spends his last Wanderlust, and the conflict is played out', async () => {
    for (const left of [2, 1]) {
      await press(east, 'More Wanderlust spent');
      await expect(stage(east)).toContainText(`leaves ${left}`);
    }
    await press(east, 'More Wanderlust spent');
    await expect(dialog(east)).toContainText('Odysseus settles, and the voyage ends');
    await press(east, 'Spend the last point');
    await expect(north.getByRole('region', { name: 'Odysseus’s dice' })).toContainText('11 dice');
    await roll(host, { active: '2 2 2', resisting: '6 6 6 5 5 4 4 3 3 2 1' }, east, north);
    await lockIn(east, north);
    await expectOutcome('Odysseus holds', north, east);
    await expectNoSidewaysScroll(east);
    await press(east, 'Continue');
  });

  await expectOutcome('Odysseus settles', north, east);
  await box(east).fill('He planted the oar, and it grew.');
  await press(east, 'Add to the epilogue');
  await expect(chronicle(north)).toContainText('He planted the oar, and it grew. East, in the epilogue');
  for (const name of ['Crew', 'Story', 'Chat', 'More']) {
    await tab(east, name);
    await expectNoSidewaysScroll(east);
  }
});
