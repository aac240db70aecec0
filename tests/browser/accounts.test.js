import { expect, test } from 'vitest';
import { accessibilityProblems, openPage } from '../support/browser.js';
import { PASSWORD } from '../support/client.js';
import { site, until } from '../support/index.js';
import { button, expectNoOverflow, field, link, sees } from '../support/table.js';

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

  await here.reload();
  await button(here, 'Revoke').click();
  await link(there, 'Sign in').waitFor();
  await seesSkin(there, 'night');

  await field(here, 'Current password').fill(PASSWORD);
  await field(here, 'New password').fill('another long phrase');
  await button(here, 'Change the password').click();
  await sees(here, 'The password is changed');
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
    async () => (await (await page.request.get('/api/v1/account')).json()).user.settings.skin,
  );
  expect(skin).toBe('paper');
});
