import { sayReady } from '@wine-dark-sea/testkit/server/steps';
import { expect, PHONE, test } from './support/fixtures';
import { expectInView } from './support/in-view';
import {
  ashore,
  box,
  button,
  chronicle,
  declare,
  dialog,
  expectArranged,
  expectOutcome,
  lockIn,
  opponents,
  press,
  roll,
  stage,
  unfold,
} from './support/moves';
import { declareBy, lockBy, tableAshore } from './support/seated';

async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error('The keyboard never reaches it.');
}

test('a whole conflict by keyboard, with the reveal staged and announced', async ({ host, person }) => {
  const [north, east] = [await person(), await person({ reducedMotion: 'no-preference' })];
  await ashore(host.url, north, east);
  const enter = async (name) => {
    await tabTo(east, button(east, name));
    await east.keyboard.press('Enter');
  };

  await tabTo(east, box(east));
  await east.keyboard.type('Win her trust');
  await enter('Make it a conflict');
  await enter('The Exiled Queen');
  await roll(host, { active: '6 5 4', resisting: '3 2 1' }, north);
  await tabTo(east, button(east, 'Action: 6'));
  await east.keyboard.press('ArrowRight');
  await east.keyboard.press('ArrowRight');
  await expectArranged(east, '5 4 6');
  await enter('Action: 5');
  await enter('Result: 4');
  await expectArranged(east, '4 5 6');
  await enter('Lock in');

  // With the page's clock stopped, the shields stay in the air until they are skipped.
  await east.clock.install();
  await east.clock.pauseAt(Date.now() + 2000);
  await lockIn(north);
  await expect(stage(east)).toContainText('The shields lift');
  await expect(chronicle(north)).toContainText('Odysseus wins');
  await expect(east.locator('body')).not.toContainText('Odysseus wins');
  await enter('Skip');
  await east.clock.resume();
  await expect(east.getByRole('status')).toHaveText(
    'Odysseus wins, with momentum. Action: Odysseus 4, The Exiled Queen 3. Result: Odysseus 5, The Exiled Queen 2. Narration: Odysseus 6, The Exiled Queen 1. Your move: tell what happens.',
  );
  await enter('Continue');
  await expect(east.getByRole('status')).toContainText('Odysseus has momentum');
});

test('a finger drags a die, and a slot that must be filled says so @slow', async ({ host, person }) => {
  const [north, east] = [await person(), await person({ ...PHONE, reducedMotion: 'no-preference' })];
  await ashore(host.url, north, east);
  await declare(east, 'Slip past her');
  await unfold(north, 'More dice');
  for (const size of ['3 dice', '2 dice']) {
    await north
      .getByRole('group', { name: 'For Odysseus' })
      .getByRole('button', { name: /^−1/, pressed: false })
      .first()
      .click();
    await expect(east.getByRole('region', { name: 'Odysseus’s dice' })).toContainText(size);
  }
  await roll(host, { active: '5 3', resisting: '1 1 1' }, east, north);

  const touch = await east.context().newCDPSession(east);
  async function drag(from, to) {
    const middle = async (name) => {
      const { x, y, width, height } = await button(east, name).boundingBox();
      return [{ x: x + width / 2, y: y + height / 2 }];
    };
    const [start, end] = [await middle(from), await middle(to)];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: start });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: end });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await expectArranged(east, '5 3 empty');
  await drag('Action: 5', 'Result: 3');
  await expectArranged(east, '3 5 empty');
  await drag('Result: 5', 'Narration: empty');
  await expect(east.getByRole('alert')).toHaveText('The active side must fill Action and Result.');
  await lockIn(east, north);
  await expectOutcome('Odysseus wins, with a twist', east);
});

test('a pin, a rescue that fails, and the finish @slow', async ({ host, person }) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east);
  await declare(north, 'Lock him in the tower', 'being held');
  await roll(host, { active: '6 3 3', resisting: '4 3 3' }, east);
  await lockIn(north, east);
  await expectOutcome('The Exiled Queen has Odysseus pinned', east);
  await north
    .getByRole('button', { name: /try a rescue/ })
    .first()
    .click();
  await press(north, 'Continue');

  await expect(button(north, 'Finish it')).toHaveAttribute('title', /An ally is trying to break the hold/);
  await press(east, 'Take it up');
  await roll(host, { active: '1 1 1', resisting: '6 6 6' }, north, east);
  await lockIn(north, east);
  await press(north, 'Continue');
  await expect(stage(north)).toContainText('Your move: finish the hold');
  await expectInView('hold', { north, east });
  await press(north, 'Finish it');
  await expect(chronicle(east)).toContainText('The Exiled Queen presses on against Odysseus, to a full success');
});

test('conflicts wait in a list, a tie can be dropped, and a roll is voided only by consent @slow', async ({
  host,
  person,
}) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east);
  await declare(east, 'Borrow her pilot');

  await declare(north, 'Poison the wine', 'harm');
  await unfold(east, '1 more to come');
  await expect(east.getByRole('region', { name: 'Open conflicts' })).toContainText('Poison the wine');

  await roll(host, { active: '4 4 4', resisting: '4 4 4' }, north);
  await lockIn(north, east);
  await unfold(north, 'Other ways on');
  await press(north, 'Leave it open');
  for (const page of [north, east]) await press(page, 'Drop it');
  await expect(chronicle(east)).toContainText('Both sides let it drop');

  await press(north, 'Take it up');
  await press(east, 'More Mortality spent');
  await expect(stage(north)).toContainText('Mortality +2');
  await roll(host, { active: '6 6 6', resisting: '1' }, east, north);
  await expect(button(north, 'Lock in')).toBeVisible();
  await press(north, 'Ask to void the roll');
  await press(east, 'Play on');
  await press(north, 'Ask to void the roll');
  await press(east, 'Agree to void it');
  await expect(chronicle(east)).toContainText(
    /The roll is voided, unseen.*The spent points return.*Mortality\s3\s→\s4/,
  );
});

test('when one player holds both sides, the GM gives one away', async ({ host, person }) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east);
  await box(east).fill('Put down the mutiny');
  await press(east, 'Make it a conflict');
  await opponents(east).nth(1).click();
  await expect(stage(east)).toContainText('East plays both sides');
  await press(north, 'North rolls for Odysseus');
  await expect(east.getByRole('region', { name: 'Odysseus’s dice' })).toContainText('North');
  await roll(host, { active: '6 5 4', resisting: '2' }, north, east);
  await expectArranged(north, '6 5 4');
  await expectArranged(east, '2 empty empty');
});

test.describe('at a person’s pace', () => {
  test.use({ hasty: false });

  test('a double click on the last step cannot lock in dice unseen', async ({ host, person }) => {
    const [north, east] = [await person(), await person()];
    await ashore(host.url, north, east);
    await declare(east, 'Win her trust');
    host.dice({ active: '6 5 4', resisting: '3 2 1' });
    await expect(button(north, 'Roll')).toBeVisible();
    // Holds each new step in its first moment, however slow this machine is.
    await north.evaluate(() =>
      addEventListener(
        'animationstart',
        ({ target, animationName }) => animationName.includes('steady') && target.getAnimations()[0]?.pause(),
      ),
    );
    await button(north, 'Roll').evaluate((ready) => ready.click());
    const spot = await button(north, 'Lock in').boundingBox();
    await north.mouse.click(spot.x + spot.width / 2, spot.y + spot.height / 2);

    await button(north, 'Action: 3').press('ArrowRight');
    await expectArranged(north, '2 3 1');
    await expect(button(north, 'Lock in')).toBeVisible();
  });
});

test('on a small screen the teller sees the outcome, and a telling that is overtaken is kept @slow', async ({
  host,
  person,
}) => {
  const [north, east] = [await person({ viewport: { width: 1280, height: 720 } }), await person(PHONE)];
  const clearOfFooter = async (target, below) => {
    await expect(target).toBeInViewport({ ratio: 1 });
    const [own, footer] = [await target.boundingBox(), await below.boundingBox()];
    expect(own.y + own.height).toBeLessThan(footer.y);
  };
  await ashore(host.url, north, east);
  await declare(east, 'Talk her into freeing the ship, '.repeat(6));
  await roll(host, { active: '4 4 4', resisting: '4 4 1' }, north);
  for (const page of [north, east]) await clearOfFooter(button(page, 'Action: 4'), button(page, 'Lock in'));
  await lockIn(north, east);
  await clearOfFooter(chronicle(east).getByText('The scene shifts, and both roll again'), stage(east));

  await box(east).fill('They stare each other do');
  await unfold(north, 'Other ways on');
  await press(north, 'Turn the tables');
  await expect(stage(east).getByRole('heading', { level: 2 })).toHaveText('Turn the tables on Odysseus');
  await roll(host, { active: '1', resisting: '1' }, east);
  await expect(east.getByLabel('Add to the story')).toHaveValue('They stare each other do');
});

test('a bare conflict is five clicks, from the sentence to the reveal', async ({ host, person }) => {
  const table = await tableAshore(host, ['West']);
  const [north, east] = [await table.sit(await person(), table.north), await table.sit(await person(), table.east)];
  let clicks = 0;
  for (const page of [north, east]) {
    await page.exposeFunction('clicked', () => clicks++);
    await page.evaluate(() => addEventListener('click', () => window.clicked(), true));
  }
  await declare(east, 'Win her trust');
  await roll(host, { active: '6 5 4', resisting: '1 1 1' }, north);
  await lockIn(east, north);
  await expectOutcome('Odysseus wins, with momentum', north, east);
  expect(clicks).toBe(5);
});

test('the focus stays put after Help and a last point, and dropping that conflict warns', async ({ host, person }) => {
  const { north, east, west, queen, sit } = await tableAshore(host, ['West']);
  await north.do('sheet.correct-score', { character: 'odysseus', fate: 'mortality', score: 2 });
  await declareBy(north, queen, 'odysseus');
  const [hero, helper] = [await sit(await person(), east), await sit(await person(), west)];
  await button(helper, /helps Odysseus$/).press('Enter');
  await expect(helper.getByRole('region', { name: 'Odysseus’s dice' })).toContainText('4 dice');
  await expect(stage(helper).and(helper.locator(':focus-within'))).toBeVisible();

  const more = button(hero, 'More Mortality spent');
  await more.press('Enter');
  await expect(stage(hero)).toContainText('leaves 1');
  await expect(more).toBeFocused();
  await hero.keyboard.press('Enter');
  await button(hero, 'Spend the last point').press('Enter');
  await expect(stage(hero)).toContainText('leaves 0');
  await expect(more).toBeFocused();

  host.dice({ active: '4 4 4', resisting: '4 4 1' });
  await sayReady(north, east);
  await lockBy(north, '4 4 4');
  await lockBy(east, '4 4 1');
  await north.catchUp();
  await north.do('conflict.narrate', { roll: north.live.roll, text: '', vulnerability: null });
  await press(hero, 'Drop it');
  await expect(dialog(hero)).toContainText('A last point was spent on it. Once both sides agree, Odysseus dies');
});

test('a whisper in the story’s box is never published by a gold button', async ({ host, person }) => {
  const { north, east, west, queen, sit } = await tableAshore(host, ['West']);
  const [hero, helper] = [await sit(await person(), east), await sit(await person(), west)];
  const whisper = '/w North The key is under the loom.';
  for (const page of [hero, helper]) await box(page).fill(whisper);
  await press(hero, 'Make it a conflict');
  await expect(button(stage(hero), 'The Queen')).toBeDisabled();
  await press(hero, 'Never mind');
  await declareBy(east, 'odysseus', queen);
  await press(helper, /helps Odysseus$/);
  await expect(hero.getByRole('region', { name: 'Odysseus’s dice' })).toContainText('5 dice');
  host.dice({ active: '6 5 4', resisting: '3 2 1' });
  await sayReady(east, north);
  await lockBy(north, '3 2 1');
  await lockIn(hero);
  await press(hero, 'Continue');
  await expect(stage(hero)).toContainText('Odysseus has momentum');

  for (const page of [hero, helper]) await expect(box(page)).toHaveValue(whisper);
  await box(hero).press('Enter');
  await expect.poll(() => north.chat).toMatchObject([{ text: 'The key is under the loom.' }]);
  await west.catchUp();
  expect(JSON.stringify([west.entries, west.chat])).not.toContain('loom');
});

/** Notes each shield as it starts to lift, and counts the sounds that are started. */
function spyOnReveal() {
  Object.assign(window, { lifted: [], sounds: 0 });
  addEventListener('animationstart', ({ target, animationName }) => {
    if (animationName.includes('lift')) window.lifted.push(target.parentElement.ariaLabel.split(':')[0]);
  });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.sounds++;
    start.call(this, when);
  };
}

test.describe('once the sounds have been fetched', () => {
  test.use({ idles: true });

  test('the deciding shields lift last, and the switch silences the reveal', async ({ host, person }) => {
    const { north, east, queen, sit } = await tableAshore(host);
    const pages = [await person({ reducedMotion: 'no-preference' }), await person({ reducedMotion: 'no-preference' })];
    const [loud, quiet] = pages;
    for (const page of pages) {
      await page.addInitScript(spyOnReveal);
      await Promise.all([page.waitForResponse(/synthesis/), sit(page, 'spectator')]);
      await chronicle(page).click();
      await expect(page.getByRole('switch', { name: 'Sound' })).toBeChecked();
    }
    await quiet.getByRole('switch', { name: 'Sound' }).click();
    await declareBy(east, 'odysseus', queen);
    host.dice({ active: '6 5 4', resisting: '3 2 1' });
    await sayReady(east, north);
    await lockBy(north, '3 2 1');
    await lockBy(east, '6 5 4');
    await expectOutcome('Odysseus wins, with momentum', ...pages);

    expect(await loud.evaluate(() => [...new Set(window.lifted)])).toEqual(['Narration', 'Result', 'Action']);
    expect(await loud.evaluate(() => window.sounds)).toBeGreaterThan(0);
    expect(await quiet.evaluate(() => window.sounds)).toBe(0);
  });
});
