import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { button, chronicle, company, dialog, press, stage } from './support/moves';
import { tableAshore } from './support/seated';

test.use({ pseudo: true });

test('a player on a new phone asks for their seat, and the keeper lets them in with one press', async ({
  host,
  person,
}) => {
  const { table, links, north, sit } = await tableAshore(host);
  const [keeper, phone] = [await sit(await person(), north), await person(PHONE)];
  await phone.goto(`${host.url}#/join/${table}/${links.player}`);
  await press(phone, 'I already have a seat');
  await press(phone, 'I am East');
  await press(keeper, 'Turn them away');
  await expect(phone.getByRole('alert')).toHaveText('The table has not let you in.');

  await press(phone, 'I am East');
  const number = /\d+/.exec(await phone.getByText('Tell them your number').textContent())[0];
  await phone.reload();
  await expect(phone.getByRole('status')).toContainText(number);
  await expect(keeper.getByText(`Someone asks for East’s seat, with the number ${number}.`)).toBeVisible();
  await audit(phone, 'asking-for-a-seat');
  await audit(keeper, 'letting-in');
  await press(keeper, 'Let them in');

  await expect(company(phone)).toContainText('East (you)');
  await expect(chronicle(phone)).toContainText('North lets East back in, on another device.');
});

test('the keeper’s seat is not given while they are there, and both they and the others are told why', async ({
  host,
  person,
}) => {
  const { table, links, north, east, sit } = await tableAshore(host);
  const [keeper, other, asker] = [
    await sit(await person(), north),
    await sit(await person(PHONE), east),
    await person(PHONE),
  ];
  await asker.goto(`${host.url}#/join/${table}/${links.player}`);
  await press(asker, 'I already have a seat');
  await expect(button(asker, 'Join the voyage')).toBeHidden();
  await press(asker, 'I am North');
  await expect(keeper.getByText('If that is you, use your seat link there')).toBeVisible();
  await expect(other.getByText('The keeper is at the table, so their seat stays theirs.')).toBeVisible();

  north.disconnect();
  await keeper.close();
  await expect(button(other, 'Let them in')).toBeVisible();
  await audit(other, 'letting-the-keeper-in');
  await press(other, 'Let them in');
  await expect(company(asker)).toContainText('North (you)');
});

test.describe('with a password', () => {
  test.use({ hosting: { flags: ['--password', 'open sésame'] } });

  test('a visitor is asked for it, and the host’s link brings it along', async ({ host, person }) => {
    const [visitor, owner] = [await person(PHONE), await person()];
    await visitor.goto(host.url);
    await owner.goto(`${host.url}#/start/${encodeURIComponent('open sésame')}`);
    for (const page of [visitor, owner]) {
      await page.getByLabel('Your name').fill('North');
      await press(page, 'Start a voyage');
    }
    await expect(stage(owner)).toContainText('Until it sails, this table is deleted after 30 days with no move.');

    await visitor.getByLabel('The server’s password').fill('barley');
    await press(visitor, 'Continue');
    await expect(dialog(visitor)).toContainText('That is not this server’s password.');
    await expect(visitor.getByLabel('The server’s password')).toBeFocused();
    await visitor.keyboard.type('open sésame\n');
    await expect(button(visitor, 'Invite')).toBeVisible();
    await audit(visitor, 'expiring');
  });
});
