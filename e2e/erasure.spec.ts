import { readFileSync } from 'node:fs';
import { expect, PHONE, test } from './support/fixtures';
import { button, chat, chronicle, dialog, fromMenu, onEntry, press, stage, tab } from './support/moves';
import { tableAshore } from './support/seated';

async function confirmWithdrawal(page, words) {
  await expect(dialog(page)).toContainText(words);
  await press(page, 'Withdraw them');
}

test('a player withdraws a whisper, and the keeper a passage and a name, from every open screen', async ({
  host,
  person,
}) => {
  const table = await tableAshore(host);
  const [north, east, watcher] = await Promise.all([
    table.sit(await person(), table.north),
    table.sit(await person(PHONE), table.east),
    table.sit(await person(), 'spectator'),
  ]);
  await table.east.do('story.tell', { text: 'Something cruel.' });
  await table.east.do('story.tell', { text: 'The Queen laughs.' });
  await table.east.do('talk.say', { text: 'Too frank.', as: null, to: table.north.seat });

  await onEntry(north, 'Something cruel.', 'Withdraw');
  await confirmWithdrawal(north, 'Something cruel.');
  await expect(chronicle(watcher)).toContainText('North, as keeper, withdraws a passage by East.');
  await expect(chronicle(watcher)).not.toContainText('cruel');
  await expect(button(watcher, /^(Withdraw|React to|Change) /)).toHaveCount(0);

  await tab(east, 'Chat');
  await expect(chat(north)).toContainText('Too frank.');
  await expect(button(north, /^Withdraw “Too/)).toHaveCount(0);
  await press(east, 'Withdraw “Too frank.”');
  await confirmWithdrawal(east, 'Too frank.');
  await expect(chat(north)).not.toContainText('frank');

  await fromMenu(north, 'The voyage');
  await north.getByText('Withdraw a name or a phrase').click();
  await north.getByLabel('The words to withdraw').fill('queen');
  await press(north, 'Withdraw them everywhere');
  await press(north, 'Erase them');
  await expect(chronicle(watcher)).toContainText('The … laughs.');
  await expect(stage(watcher)).toBeVisible();
  await expect(watcher.locator('body')).not.toContainText('Queen');
});

test('the two files are named for whom they are for, and only one holds the saver’s notes @english', async ({
  host,
  person,
}) => {
  const table = await tableAshore(host);
  await table.east.do('note.write', { text: 'She is stalling.' });
  const east = await table.sit(await person(PHONE), table.east);
  await fromMenu(east, 'The voyage');

  const files = [];
  for (const name of ['Save the voyage', 'Save with my notes']) {
    const [download] = await Promise.all([east.waitForEvent('download'), press(east, name)]);
    files.push([
      download.suggestedFilename().split(' - ').at(-1),
      readFileSync(await download.path(), 'utf8').includes('stalling'),
    ]);
  }
  expect(files).toEqual([
    ['for the table.json', false],
    ['private to East.json', true],
  ]);
});
