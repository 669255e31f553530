import { marinersOf, need, odysseusOf } from '@wine-dark-sea/rules/core';
import { OF_ODYSSEUS, ofTheIsland, png, putPicture } from '@wine-dark-sea/testkit/server/images';
import { sayReady } from '@wine-dark-sea/testkit/server/steps';
import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import {
  box,
  button,
  dialog,
  fromMenu,
  onEntry,
  press,
  setSail,
  stage,
  startVoyage,
  tab,
  unfold,
} from './support/moves';
import { declareBy, lockBy, tableAshore } from './support/seated';

test.use({ pseudo: true });

async function sees(page, text, screen) {
  await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  await audit(page, screen);
}

/** Opens something from the menu, audits it, and closes it. */
async function auditFromMenu(page, name, text, within?) {
  await fromMenu(page, name);
  if (within) await press(dialog(page), within);
  await expect(dialog(page)).toContainText(text);
  await audit(page, (within ?? name).toLowerCase().replaceAll(' ', '-'));
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await tab(page, 'Story');
}

// Each screen is seen once by day and once by night. WDS_SWAP_THEMES gives each width the other.
const [DAY, NIGHT] = (process.env.WDS_SWAP_THEMES ? ['dark', 'light'] : ['light', 'dark']).map((colorScheme) => ({
  colorScheme,
}));

for (const [width, device] of Object.entries({ desktop: DAY, phone: { ...PHONE, ...NIGHT } })) {
  const slowOn = (other: string) => (width === other ? ' @slow' : '');

  test(`no axe violation on a ${width}: arriving, and in port${slowOn('desktop')}`, async ({ host, person }) => {
    const page = await person(device);
    await page.goto(host.url);
    await sees(page, 'Start a voyage', 'front');
    const { player } = await startVoyage(page, host.url);
    await audit(page, 'port');
    await press(page, 'Invite');
    await page.getByText('Streaming the game?').click();
    await sees(page, 'Overlay link', 'invite');
    await press(page, 'Close');
    await auditFromMenu(page, 'The voyage', 'The options in full', 'Table options');
    await auditFromMenu(page, 'Rules', 'Making the crew');
    await auditFromMenu(page, 'Seats', 'Copy', 'Your seat link');
    await auditFromMenu(page, 'The voyage', 'Mariners each');
    const guest = await person(device);
    await guest.goto(player);
    await sees(guest, 'Join the voyage', 'join');
    await guest.getByLabel('Your name').fill('East');
    await press(guest, 'Join the voyage');
    await sees(guest, 'What is Odysseus known as?', 'question');
    await setSail(page);
    await sees(page, 'Make landfall', 'landfall');
    await sees(guest, 'the spotlight is yours', 'at-sea');
    await auditFromMenu(guest, 'Notes', 'Roll an island', 'Prepare an island with the oracle');
    await press(page, 'Make landfall');
    await press(page, 'Your plan');
    await sees(page, 'Declare the danger', 'plan');
    await guest.goto(`${host.url}#/watch/none/${'x'.repeat(22)}`);
    await sees(guest, 'opens no table', 'adrift');
  });

  test(`no axe violation on a ${width}: an island, to the ending${slowOn('phone')}`, async ({ host, person }) => {
    const table = await tableAshore(host, ['West'], ['take-the-blow', 'sacrifice', 'epithets-at-stake', 'bestowing']);
    const { north, east, west, queen } = table;
    const [gm, page, onlooker] = await Promise.all(
      [north, east, west].map(async (who) => table.sit(await person(device), who)),
    );
    await sees(gm, 'Call the reckoning', 'island');
    await press(gm, 'Bring on a figure');
    await sees(gm, 'Or one of your own', 'figures');
    await press(gm, 'Close');

    await box(gm).fill('Who is afraid?');
    await press(gm, 'Ask someone, and pass them the spotlight');
    await sees(gm, 'Whom do you ask?', 'ask');
    await press(gm, 'Never mind');

    await declareBy(east, 'odysseus', queen);
    await sees(page, 'Ready to roll', 'gathering');
    await unfold(onlooker, 'Suggest a twist');
    await sees(onlooker, 'Suggest it', 'onlooking');
    await west.catchUp();
    await west.do('conflict.suggest-twist', { conflict: west.live.id, words: 'Her pilot is her son' });
    host.dice({ active: '6 5 1', resisting: '6 2 2' });
    await sayReady(east, north);
    await sees(page, 'Lock in', 'placing');
    await lockBy(north, '2 2 6');
    await lockBy(east, '6 5 1');
    await sees(page, 'Odysseus wins', 'revealed');
    await east.do('conflict.narrate', {
      roll: east.live.roll,
      text: 'She gives him the pilot, *and* a look.',
      vulnerability: null,
    });
    await sees(gm, 'Add the twist', 'twist');
    await press(gm, 'Add the twist');
    await expect(stage(page)).toContainText('Your move');
    await audit(page, 'debt');
    await east.catchUp();
    await east.do('option.pass-blow', { debt: [...east.table.debt.keys()][0], mariner: null });

    const { id: mariner } = marinersOf(east.table).find(({ seat }) => seat === east.seat);
    const stakes = { harm: true, detention: false };
    await north.do('conflict.declare', {
      active: queen,
      resisting: mariner,
      goal: 'Cut him down',
      stakes,
      onMomentum: false,
      combat: true,
    });
    await sees(page, 'A fight:', 'fight');
    host.dice({ active: '6 6 6', resisting: '1' });
    await sayReady(north, east);
    await lockBy(north, '6 6 6');
    await lockBy(east, '1 - -');
    await sees(page, /Cheat death/, 'deathblow');
    await east.do('combat.face-death', { conflict: east.live.id, cheats: false });
    await north.catchUp();
    await north.do('conflict.narrate', { roll: north.live.roll, text: '', vulnerability: null });
    await expect(page.getByRole('dialog', { name: /^The death of/ })).toBeVisible();
    await audit(page, 'knell');

    await north.do('reckoning.call', { island: need(north.table, 'voyage').island });
    await page.reload();
    await sees(page, 'Nearer to death', 'reckoning');
    await north.do('sheet.correct-score', { character: odysseusOf(north.table).id, fate: 'wanderlust', score: 0 });
    await sees(page, 'Add to the epilogue', 'ending');
  });

  test(`no axe violation on a ${width}: all that is beside the stage${slowOn('desktop')}`, async ({ host, person }) => {
    const table = await tableAshore(host, ['West']);
    const { north, east } = table;
    await east.do('story.tell', { text: 'Lady, we are *shipwrecked men*, and ask only for water.', as: 'odysseus' });
    await north.do('story.tell', { text: 'She counts their **dry** cloaks.' });
    await east.do('story.roll', { dice: '4d6kh3+d8' });
    await north.do('story.tell', { text: 'A mistake.' });
    await north.do('undo.take-back', { act: need(north.table, 'act').act });
    await east.do('talk.say', { text: 'Five minutes, the kettle is on. https://example.org', as: null, to: null });
    await east.do('talk.say', { text: 'Does she know who I am?', as: 'odysseus', to: north.seat });
    await east.do('talk.roll', { dice: '2d6+1', to: null });
    await east.do('thread.open', { type: 'oath', words: 'To send her the pilot back' });
    await putPicture(east, OF_ODYSSEUS, png(40, 40));
    await putPicture(north, ofTheIsland(north, 'The harbour'), png(60, 40));
    await east.do('safety.add', { type: 'line', words: 'Harm to the dog' });
    const [page, watcher] = await Promise.all([
      table.sit(await person(device), north),
      table.sit(await person(device), 'spectator'),
    ]);
    await audit(watcher, 'watching');

    await auditFromMenu(page, 'Sea chart', 'Noon');
    await auditFromMenu(page, 'Replay', 'The ship leaves Ithaca');
    await fromMenu(page, 'Epic');
    await sees(page, 'Markdown', 'epic');
    await dialog(page).getByRole('searchbox').fill('water');
    await expect(dialog(page).getByRole('mark')).toBeVisible();
    await audit(page, 'search');
    await press(page, 'Close');
    await tab(page, 'Crew');
    await audit(page, 'crew');
    await press(page, 'Open the threads');
    await sees(page, 'Add the thread', 'threads');
    await expect(dialog(page)).toContainText('To send her the pilot back');
    await press(page, 'Close');
    await press(page, 'Sheet of Odysseus');
    await sees(page, 'Correct a score', 'sheet');
    await press(page, 'Close');
    await tab(page, 'Story');
    await press(page, 'Pick another frieze');
    await sees(page, 'amphora', 'emblems');
    await press(page, 'Close');
    await onEntry(page, 'She counts', 'Mend');
    await sees(page, 'Mend it', 'mending');
    await auditFromMenu(page, 'Rewind', 'To the start of the island');
    await tab(page, 'Chat');
    await sees(page, 'whispers to you', 'chat');
    await press(page, width === 'phone' ? 'More' : 'Menu');
    await sees(page, 'Your other voyages', 'menu');
    await press(page, 'Notes');
    await sees(page, 'Keep the note', 'notes');
    await press(page, 'Close');
    await auditFromMenu(page, 'Seats', 'Keeper’s powers');
    await auditFromMenu(page, 'The voyage', 'Save the voyage');
    await auditFromMenu(page, 'Lines and veils', 'Harm to the dog');
    await auditFromMenu(page, 'Alerts', 'Alert this device');

    await press(page, 'Pause');
    await sees(page, 'Lift the pause', 'paused');
    await press(page, 'Lift the pause');
    await expect(button(page, 'Lift the pause')).toHaveCount(0);
    await declareBy(east, 'odysseus', table.queen);
    await watcher.goto(watcher.url().replace('#/watch', '#/overlay'));
    await sees(watcher, 'Gathering dice', 'overlay');
  });
}
