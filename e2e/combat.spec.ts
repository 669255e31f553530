import { expect, PHONE, test } from './support/fixtures';
import { expectInView } from './support/in-view';
import {
  ashore,
  attack,
  box,
  button,
  chronicle,
  expectOutcome,
  lockIn,
  mourn,
  press,
  roll,
  stage,
} from './support/moves';

const fate = (page) => page.getByRole('region', { name: 'Fate of Odysseus' });

test('a fight goes back and forth, and ends in a dying curse @slow', async ({ host, person }) => {
  const [north, east, spectator] = [await person(), await person(), await person()];
  await spectator.goto((await ashore(host.url, north, east)).spectator);

  await attack(north);
  await roll(host, { active: '6 2 2', resisting: '5 4 2' }, east);
  await lockIn(north, east);
  await expectOutcome('The Exiled Queen wounds Odysseus', east);
  await north.getByLabel('The wound').fill('a gashed arm');
  await press(north, 'Continue');

  await press(east, 'Strike back');
  await press(north, '−1 for a gashed arm');
  await expect(east.getByRole('region', { name: 'Odysseus’s dice' })).toContainText('hero 4, a gashed arm −1');
  await roll(host, { active: '6 5 1', resisting: '2 2 2' }, north, east);
  await lockIn(north, east);
  await expectOutcome('Odysseus strikes a killing blow, with a dying curse', north, east, spectator);
  await press(east, 'Continue');
  await expect(box(north)).toHaveAttribute('placeholder', 'Any last words?');
  await box(north).fill('May you never smell your own smoke.');
  await north.getByRole('radio', { name: /Wanderlust/ }).check();
  await press(north, 'Speak the curse');

  await mourn('The Exiled Queen', 'The Exiled Queen of the long memory', north, east, spectator);
  await expect(fate(spectator)).toContainText('3 Wanderlust');
  await spectator.getByText('Met before').click();
  await expect(spectator.getByRole('region', { name: 'On the island' })).toContainText(
    'died at Isle of the Bronze Bees, slain by Odysseus',
  );

  await east.getByText('in your own words').click();
  await east.getByLabel('Your invocation').fill('She went home by the shortest road.');
  await press(east, 'Speak it');
  await mourn('The Exiled Queen', 'She went home by the shortest road.', north, east, spectator);
  await expect(chronicle(spectator)).toContainText(
    /May you never.*North, the last words.*slain by Odysseus\.She went home by the shortest road\.Odysseus pays/,
  );
});

test('Odysseus cheats death, and the victor keeps her momentum', async ({ host, person }) => {
  const [north, east] = [await person(), await person(PHONE)];
  await ashore(host.url, north, east);
  await attack(north);
  await roll(host, { active: '6 6 6', resisting: '1 1 1' }, east);
  await lockIn(north, east);
  await expectOutcome('The Exiled Queen strikes a killing blow, in a rampage', north, east);
  await expect(stage(north)).toContainText('Waiting for East to say whether Odysseus cheats death');
  await expectInView('deathblow', { north, east });
  await press(east, 'Cheat death');
  await expect(chronicle(north)).toContainText('A god has snatched Odysseus away');
  await press(north, 'Continue');

  await expect(fate(north)).toContainText('3 Mortality');
  await expect(north.getByRole('region', { name: 'Odysseus', exact: true })).toContainText(
    'Vulnerable: wounded by The Exiled Queen',
  );
  await expect(stage(north)).toContainText('The Exiled Queen has momentum');
});

test('a standoff, a plea that is refused, and the death of Odysseus @slow', async ({ host, person }) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east);
  await attack(east);
  await roll(host, { active: '4 4 1', resisting: '4 4 4' }, north);
  await lockIn(north, east);
  await expectOutcome('A standoff', east);
  await press(north, 'Fight on');
  await expect(stage(east)).toContainText('Your move: roll again');
  await roll(host, { active: '6 3 3', resisting: '4 3 3' }, east);
  await lockIn(north, east);
  await expectOutcome('The Exiled Queen brings Odysseus down', east);
  await press(north, 'Continue');

  await expect(button(north, 'Slay')).toHaveAttribute('title', 'Odysseus may plead first.');
  for (const choice of ['Spare', 'Ransom']) await expect(button(north, choice)).toBeEnabled();
  await expectInView('plea', { north, east });
  await box(east).fill('I have a son.');
  await press(east, 'Plead');
  await expect(stage(north)).toContainText('Your move: spare, ransom or slay');
  await expectInView('mercy', { north, east }, { choosing: true });
  await press(north, 'Slay');
  await expect(button(east, 'Accept death')).toBeVisible();
  await expectInView('slaying', { north, east });
  await press(east, 'Accept death');
  await press(east, 'Let it come');
  await mourn('Odysseus', 'Odysseus', north, east);
  await expectOutcome('Odysseus dies', north, east);
  await expect(chronicle(north)).toContainText(/I have a son.*East, the plea.*shows Odysseus no mercy/);
});
