import { expect, PHONE, test } from './support/fixtures';
import {
  ashore,
  button,
  chronicle,
  declare,
  expectArranged,
  expectOutcome,
  lockIn,
  press,
  roll,
  stage,
} from './support/moves';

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

  await tabTo(east, east.getByLabel('What they want'));
  await east.keyboard.type('Win her trust\n');
  await roll(host, { active: '6 5 4', resisting: '3 2 1' }, north);
  await enter('Ready to roll');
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
  await expect(chronicle(north)).toContainText('A full success');
  await expect(east.locator('body')).not.toContainText('A full success');
  await enter('Skip');
  await east.clock.resume();
  await expect(east.getByRole('status')).toHaveText(
    'Revealed. Action 4 against 3. Result 5 against 2. Narration 6 against 1. A full success, with momentum. Your move: tell what happens.',
  );
  await enter('Continue');
  await expect(east.getByRole('status')).toContainText('Odysseus has momentum');
});

test('a finger drags a die, and a slot that must be filled says so', async ({ host, person }) => {
  const [north, east] = [await person(), await person({ ...PHONE, reducedMotion: 'no-preference' })];
  await ashore(host.url, north, east);
  await declare(east, 'Slip past her');
  for (const [index, size] of ['3 dice', '2 dice'].entries()) {
    await north
      .getByRole('region', { name: 'Odysseus’s dice' })
      .getByRole('button', { name: /^−1/ })
      .nth(index)
      .click();
    await expect(east.getByRole('region', { name: 'Odysseus’s dice' })).toContainText(size);
  }
  await roll(host, { active: '5 3', resisting: '1 1 1' }, east, north);

  const touch = await east.context().newCDPSession(east);
  async function drag(from, to) {
    const middle = async (name) => {
      const box = await button(east, name).boundingBox();
      return [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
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
  await expectOutcome('A full success, with a twist', east);
});

test('a pin, a rescue that fails, and the finish', async ({ host, person }) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east);
  await declare(north, 'Lock him in the tower', 'detained');
  await roll(host, { active: '6 3 3', resisting: '4 3 3' }, north, east);
  await lockIn(north, east);
  await expectOutcome('Pinned, and all but won', east);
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
  await press(north, 'Finish it');
  await expect(chronicle(east)).toContainText('The Exiled Queen presses on against Odysseus, to a full success');
});

test('conflicts wait in a list, a tie can be dropped, and a roll is voided only by consent', async ({
  host,
  person,
}) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east);
  await declare(east, 'Borrow her pilot');
  await north.getByText('Declare another conflict').click();
  await declare(north, 'Poison the wine', 'harmed');
  await expect(east.getByRole('region', { name: 'Open conflicts' })).toContainText('Poison the wine');

  await roll(host, { active: '4 4 4', resisting: '4 4 4' }, north, east);
  await lockIn(north, east);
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
  await east.getByLabel('Who resists').selectOption({ index: 1 });
  await declare(east, 'Put down the mutiny');
  await expect(stage(east)).toContainText('East plays both sides');
  await press(north, 'North rolls for Odysseus');
  await expect(east.getByRole('region', { name: 'Odysseus’s dice' })).toContainText('active · North');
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
    await roll(host, { active: '6 5 4', resisting: '1 1 1' }, north);
    // Holds each new step in its first moment, however slow this machine is.
    await east.evaluate(() => addEventListener('animationstart', ({ target }) => target.getAnimations()[0]?.pause()));
    await button(east, 'Ready to roll').evaluate((ready) => ready.click());
    const box = await button(east, 'Lock in').boundingBox();
    await east.mouse.click(box.x + box.width / 2, box.y + box.height / 2);

    await button(east, 'Action: 6').press('ArrowRight');
    await expectArranged(east, '5 6 4');
    await expect(button(east, 'Lock in')).toBeVisible();
  });
});

test('on a small screen the teller sees the outcome, and a telling that is overtaken is kept', async ({
  host,
  person,
}) => {
  const [north, east] = [await person({ viewport: { width: 1280, height: 720 } }), await person(PHONE)];
  const clearOfFooter = async (target, below) => {
    await expect(target).toBeInViewport({ ratio: 1 });
    const [box, footer] = [await target.boundingBox(), await below.boundingBox()];
    expect(box.y + box.height).toBeLessThan(footer.y);
  };
  await ashore(host.url, north, east);
  await declare(east, 'Talk her into freeing the ship, '.repeat(6));
  await roll(host, { active: '4 4 4', resisting: '4 4 1' }, north, east);
  for (const page of [north, east]) await clearOfFooter(button(page, 'Action: 4'), button(page, 'Lock in'));
  await lockIn(north, east);
  await clearOfFooter(stage(east).getByText('Either side may start it again'), east.getByLabel('What happens'));

  await east.getByLabel('What happens').fill('They stare each other do');
  await press(north, 'Start again, as the active side');
  await expect(stage(east).getByRole('heading', { level: 2 })).toHaveText('Turn the tables on Odysseus');
  await roll(host, { active: '1', resisting: '1' }, east);
  await expect(east.getByLabel('Add to the story')).toHaveValue('They stare each other do');
});
