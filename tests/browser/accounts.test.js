import { expect, test } from 'vitest';
import { accessibilityProblems, openPage } from '../support/browser.js';
import { PASSWORD, uniqueName } from '../support/client.js';
import { site, until } from '../support/index.js';
import { localGame } from '../support/play.js';
import { button, clickMove, expectNoOverflow, field, link, sees } from '../support/table.js';

const seesSkin = (page, skin) => page.locator(`html[data-skin="${skin}"]`).waitFor();

test('signing up and in name their refusals, and keep what was typed', async () => {
  const { username } = await site.user();
  const page = await openPage('/sign-up?next=//elsewhere.invalid', { width: 375 });
  await field(page, 'Username').fill(username.toUpperCase());
  await field(page, 'Password').fill('not the password');
  await button(page, 'Create the account').click();
  await sees(page.getByRole('alert'), /taken/);
  expect(await field(page, 'Password').inputValue()).toBe('not the password');

  await link(page, 'Have an account? Sign in').click();
  await button(page, 'Sign in').waitFor();
  await field(page, 'Username').fill(username);
  await field(page, 'Password').fill('not the password');
  await button(page, 'Sign in').click();
  await sees(page.getByRole('alert'), /password is wrong/);
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Sign in').click();
  await page.waitForURL('/');

  await page.goto('/admin');
  await sees(page, 'Sign in with an admin’s account');
});

test('settings follow the account, and a revoked session is signed out as it watches', async () => {
  const owner = await site.user();
  const here = await openPage('/account', { as: owner });
  const there = await openPage('/account', { as: await site.signIn(owner.username), width: 375 });
  await button(there, 'Sign out').waitFor();

  await here.getByRole('radio', { name: 'Paper' }).check();
  await Promise.all([seesSkin(here, 'paper'), seesSkin(there, 'paper')]);
  await field(here, 'The name that others see').fill('<b>Rook</b> & "co"');
  await button(here, 'Change the name').click();
  await there.getByRole('heading', { name: '<b>Rook</b> & "co"' }).waitFor();
  await expectNoOverflow(there);
  expect(await accessibilityProblems(here)).toEqual([]);

  await owner.post('/account/tokens', { label: 'nightly export' });
  await here.reload();
  await button(here, 'Revoke').first().click();
  await sees(there, 'signed out here from another of your devices');
  await seesSkin(there, 'night');

  await sees(here, 'nightly export');
  await field(here, 'Current password').fill(PASSWORD);
  await field(here, 'New password').fill('another long phrase');
  await button(here, 'Change the password').click();
  await sees(here, 'The password is changed');
  await here.getByText('nightly export').waitFor({ state: 'detached' });
  await site.signIn(owner.username, 'another long phrase');

  await button(here, 'Sign out').click();
  await link(here, 'Account').waitFor();
  expect((await owner.get('/account')).user).toBeNull();
});

test('a visitor’s choice of skin goes into the account that they get', async () => {
  const page = await openPage('/account');
  await page.getByRole('radio', { name: 'Paper' }).check();
  await link(page, 'Credits').click();
  await link(page, 'Stockfish').waitFor();
  await page.goto('/play/local');
  await seesSkin(page, 'paper');
  await button(page, 'Start the game').click();
  const skin = await until(
    async () => (await (await page.request.get('/api/v1/account')).json()).user?.settings.skin,
  );
  expect(skin).toBe('paper');
});

test('signing out leaves nothing of the last person in the tab but their language', async () => {
  const user = await site.user();
  const page = await openPage('/analysis', { as: user });
  await clickMove(page, 'g1f3');
  await sees(page.getByRole('main'), 'Nf3');
  await link(page, user.username).click();
  await page.getByRole('radio', { name: 'العربية' }).check();
  await Promise.all([page.waitForEvent('load'), button(page, 'تسجيل الخروج').click()]);
  await link(page, 'الحساب').waitFor();
  const stored = await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
  expect(stored).not.toMatch(/Nf3|analysis|owner\\?":\\?"/);
});

test('signing up in mid-game returns to the game', async () => {
  const guest = await site.guest();
  const game = await localGame(guest, ['e2e4']);
  const page = await openPage(`/game/${game.id}`, { as: guest });
  await link(page, 'Account').click();
  await link(page, 'Create an account').click();
  await field(page, 'Username').fill(uniqueName());
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Create the account').click();
  await page.waitForURL(`/game/${game.id}`);
});

test('a user whose password is reset is told, and must replace the card’s', async () => {
  const [admin, user] = await Promise.all([site.admin(), site.user()]);
  const page = await openPage('/games', { as: user });
  await link(page, user.username).waitFor();
  const card = await admin.post(`/admin/users/${user.id}/password`);
  await sees(page, 'an admin reset your password');
  await link(page, 'Sign in').first().click();
  await field(page, 'Username').fill(card.username);
  await field(page, 'Password').fill(card.password);
  await button(page, 'Sign in').click();
  await field(page, 'New password').fill(PASSWORD);
  await button(page, 'Save and go on').click();
  await link(page, 'Train').waitFor();
  expect(new URL(page.url()).pathname).toBe('/games');
});

test('sign-in cards outlast a lost reply and a look at other pages, and the log is in words', async () => {
  const [admin, name] = [await site.admin(), uniqueName('Zoë')];
  await admin.post('/admin/queue/bulk/resume');
  const page = await openPage('/admin/accounts', { as: admin, allow: [/ERR_FAILED/] });
  await page.route('**/v1/admin/accounts', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await field(page, 'Names').fill(name);
  await button(page, 'Make one account').click();
  await page.getByRole('alert').waitFor();
  await button(page, 'Make one account').dblclick();
  const cards = page.getByRole('main').getByRole('list', { name: 'Sign-in cards' });
  await field(page, 'The address on the cards').waitFor();
  expect(await cards.innerText()).not.toContain('127.0.0.1');
  await field(page, 'The address on the cards').fill('http://chess.example');
  const printed = await cards.innerText();
  expect(printed).toContain('http://chess.example');
  expect((await admin.get(`/admin/users?q=${name.slice(4)}`)).users).toHaveLength(1);

  await page.getByRole('link', { name: 'Admin log' }).click();
  await sees(page, `${admin.username} resumed part of the queue`);
  expect(await page.getByRole('main').innerText()).not.toContain('/api/');
  await page.getByRole('navigation').getByRole('link', { name: 'Users' }).click();
  await link(page, 'Show the cards').click();
  expect(await cards.innerText()).toBe(printed);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy as text').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(`${name}\tZoe-`);
  await button(page, 'Done').click();
  await button(page, 'Discard the cards').click();
  expect(await field(page, 'Names').inputValue()).toBe('');
});
