import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { expectInView } from './support/in-view';
import {
  applyPledges,
  box,
  button,
  callReckoning,
  chronicle,
  expectOutcome,
  join,
  lockIn,
  mourn,
  onEntry,
  opponents,
  press,
  roll,
  stage,
  startVoyage,
  steer,
} from './support/moves';

async function say(page, words) {
  await box(page).fill(words);
  await page.keyboard.press('Enter');
  await expect(box(page)).toHaveValue('');
}

async function makeOwnCrew(page, look = async () => {}) {
  for (const [step, submit] of Object.entries({
    epithet: 'Give this epithet',
    motivation: 'Give this motivation',
    mariner: 'Add this mariner',
  })) {
    await expect(button(page, submit)).toBeVisible();
    await press(page, 'Suggest one');
    await look(step);
    await press(page, submit);
  }
}

test('four new players and a spectator sail for one evening, with the story and the gold button always in view @slow', async ({
  host,
  person,
}) => {
  test.setTimeout(300_000);
  const [north, east, south, west, spectator] = [
    await person(),
    await person(),
    await person(PHONE),
    await person(),
    await person(),
  ];
  const everyone = { north, east, south, west, spectator };
  async function look(step, ...audited) {
    await expectInView(step, everyone);
    for (const page of audited) await audit(page, `story-${step}`);
  }
  const yours = (page, words) => expect(stage(page)).toContainText(new RegExp(`Your move: .*${words}`));

  await test.step('the crew is made a question at a time', async () => {
    const links = await startVoyage(north, host.url);
    await north.getByLabel('The voyage’s name').fill('The Long Way Round');
    await press(north, 'One evening');
    await expectInView('inviting', { north });
    for (const [name, page] of Object.entries({ East: east, South: south, West: west }))
      await join(page, links.player, name);
    await spectator.goto(links.spectator);
    await expect(east.getByRole('heading', { level: 1 })).toContainText('The Long Way Round');
    await look('port', south);
    await east.getByLabel('Epithet', { exact: true }).fill('honey-tongued');
    await east.getByLabel('Trait 1').fill('persuasive');
    await press(east, 'Give this epithet');
    await expect(chronicle(west)).toContainText(/honey-tongued Odysseus.*from East/);
    await press(east, 'Answer for me');
    await expect(stage(east)).toContainText('Waiting for North, South and West');
    await makeOwnCrew(south, (step) => expectInView(step, { south }));
    for (const page of [north, west]) await press(page, 'Answer for me');
    await yours(north, 'set sail');
    await look('ready', north);
    await press(north, 'Set sail');
  });

  await test.step('a scene on deck, while the GM prepares', async () => {
    await yours(east, 'the spotlight is yours');
    await expect(stage(north)).toContainText(/While you are the GM, \w+ plays your/);
    await look('deck', east);
    await box(east).pressSequentially('He');
    await expect(spectator.getByRole('main')).toContainText('East is writing…');
    await say(east, 'He looks back once, at the smoke of his own kitchen, and then asks who has the wine.');
    await expect(spectator.getByRole('main')).not.toContainText('is writing');
    await onEntry(south, 'He looks back', 'Laugh');
    await expect(button(chronicle(north), 'Laugh: South')).toBeVisible();
    await press(north, 'Roll an island');
    for (const [place, status] of Object.entries({ 1: 'hero', 3: 'mortal' })) {
      await press(north, `Edit inhabitant ${place}`);
      await north.getByLabel('Status').last().selectOption(status);
    }
    await press(north, 'Make landfall');
  });

  await test.step('the GM leads with the gold button alone', async () => {
    await expect(button(north, 'Ask South')).toBeVisible();
    await expect(chronicle(east)).not.toContainText('Enter');
    await look('landfall', north);
    await north.keyboard.press('Alt+Enter');
    await yours(south, 'North turns to you');
    await look('asked', south);
    await say(south, 'There are footprints going into the sea, and none coming out.');
    await press(north, 'Bring them on');
    await expect(chronicle(east)).toContainText('Enter');
    await yours(north, 'West has been out of the light longest');
    await press(north, 'Ask West');
    await press(west, 'I said it aloud');
    await expect(button(north, /^(Read out the set-up|Bring them on)$/)).toBeVisible();
    await look('leading');
  });

  await test.step('a conflict with two epithets and a helper', async () => {
    await box(east).fill('Tell a story so dull that they let us all go');
    await press(east, 'Make it a conflict');
    await press(east, 'honey-tongued +1');
    await look('declaring', east);
    await opponents(east).first().click();
    await box(south).fill('She prompts him whenever he risks being interesting.');
    await press(south, /helps Odysseus$/);
    await stage(west)
      .getByRole('button', { name: /^\+1 for/, pressed: false })
      .first()
      .click();
    await expect(stage(north)).toContainText(/West: .* \+1 for Odysseus/);
    await expect(east.getByRole('region', { name: 'Odysseus’s dice', exact: true })).toContainText(/ready.*7 dice/);
    await look('gathering', north, south);
    await roll(host, { active: '6 5 3 2 2 1 1', resisting: '4' }, north);
    await expect(stage(east)).toContainText('You bet on getting your way, and risk a twist.');
    await look('placing', east);
    await press(north, 'Action: 4');
    await press(north, /^Narration: /);
    await lockIn(east, north);
    await expectOutcome('Odysseus wins, with a twist', ...Object.values(everyone));
    await look('revealed', east);
    await say(east, 'By the second hour of the catalogue of ships, they are begging him to leave.');
    await yours(north, 'add a twist');
    await expect(chronicle(spectator)).toContainText(/Odysseus wins, with a twist.*begging him to leave/);
    await look('twist');
    await say(north, 'One of them has learned it by heart, and means to come along.');
    await expect(chronicle(spectator)).toContainText(/’s help \(South\).*\(recalled by West\)/);
    await look('settled', spectator);
  });

  await test.step('the plan’s danger is tied, pressed on, and held', async () => {
    const setUp = await stage(north).locator('.epithet').first().innerText();
    await press(north, 'Read out the set-up');
    await expect(chronicle(south)).toContainText(setUp);
    await say(east, 'He smiles, and counts the doors.');
    await press(north, 'Declare the danger');
    await expect(button(east, 'More Mortality spent')).toBeVisible();
    await look('resisting');
    await press(east, 'No more tips');
    await expect(east.getByRole('note', { name: 'Lesson' })).toHaveCount(0);
    await expect(south.getByRole('note', { name: 'Lesson' })).toBeVisible();
    await roll(host, { active: '4 2 1', resisting: '4 2 1' }, east);
    await lockIn(east, north);
    await expectOutcome('Neither gives way', east);
    await look('tie', east);
    host.dice({ active: '3 2 1', resisting: '6 5 4' });
    await press(north, 'Press on');
    await press(east, 'Press on');
    await lockIn(east, north);
    await expectOutcome('Odysseus holds', east, north);
    await press(east, 'Continue');
    await press(north, 'Read it out');
    await yours(north, 'seems ripe.*your plan has more');
    await press(north, 'Call the reckoning');
  });

  await test.step('the reckoning is a scene', async () => {
    await expect(stage(south)).toContainText('“Tell a story so dull that they let us all go”: Odysseus wins');
    await steer(south, 'Further', 'death');
    await steer(south, 'Nearer', 'death');
    await steer(west, 'Further', 'home');
    await look('reckoning', south);
    await say(south, 'Nobody has asked him for a story since.');
    await expect(chronicle(north)).toContainText('since. South, to remember');
    for (const page of [east, south, west]) await press(page, 'Done');
    await applyPledges(north);
    await expect(north.getByRole('main')).toContainText('Towards Island II of III');
    await look('crossing');
  });

  await test.step('the last island is announced, and ends the voyage', async () => {
    await press(east, 'Make landfall');
    await callReckoning(east);
    for (const page of [north, south, west]) await press(page, 'Done');
    await applyPledges(east, { unsteered: true });
    await expect(stage(west)).toContainText('The last island lies ahead.');
    await press(south, 'Make landfall');
    await expect(chronicle(west)).toContainText('This is the last island.');
    await callReckoning(south);
    await steer(east, 'Nearer', 'home');
    await expect(stage(west)).toContainText('As it stands, Odysseus dies');
    await look('last-reckoning');
    for (const page of [north, east, west]) await press(page, 'Done');
    await applyPledges(south);
    await mourn('Odysseus', 'Odysseus', ...Object.values(everyone));
    await expectOutcome('Odysseus dies', west);
    await box(west).fill('The ship came home without him.');
    await press(west, 'Add to the epilogue');
    await expect(chronicle(spectator)).toContainText('without him. West, in the epilogue');
    await look('ending', east);
  });
});
