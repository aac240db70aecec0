import { expect, test } from 'vitest';
import { openPage, PHONE } from '../support/browser.js';
import { site } from '../support/index.js';
import { button, confirmWith, expectNoOverflow, field, sees } from '../support/table.js';
import { tournamentOf } from '../support/tournaments.js';

test('an organiser runs a round over the board by keyboard, types a scoresheet and prints', async () => {
  const page = await openPage('/tournaments/new', { as: await site.admin() });
  await field(page, 'Name').fill('Friday night');
  await field(page, 'Rounds').fill('1');
  await button(page, 'Make the tournament').click();
  await field(page, 'One player to a line').fill('Ada 1800\nBo 1700\nCy 1600\nDi 1500');
  await button(page, 'Add').click();
  await sees(page, '1500');
  await button(page, 'Pair round 1').click();
  await page.getByTitle('White wins').first().focus();
  await page.keyboard.type('15');
  await page.getByRole('list', { name: 'Podium' }).waitFor();
  await button(page.getByRole('table', { name: 'Standings' }), '1')
    .first()
    .click();
  await sees(page, 'left out');
  await page.keyboard.press('Escape');

  await page.getByRole('tab', { name: 'Pairings' }).click();
  await button(page, 'More for board 1').click();
  await button(page, 'Type in the scoresheet').click();
  await field(page, 'Moves').fill('1. e4 e5 2. Nf4 Nc6 3. Nxe5 ');
  await button(page, '2. Nf3, not Nf4? Then all fits.').click();
  await button(page, 'Save the game').click();
  await sees(page, 'The scoresheet is saved.');

  await page.evaluate('window.print = () => {}');
  await button(page, 'Print and show').click();
  await button(page, 'Result slips').click();
  await page.emulateMedia({ media: 'print' });
  expect((await page.locator('body').innerText()).match(/Signature|Print and show/g)).toEqual(
    Array(4).fill('Signature'),
  );
});

test('a player on a phone enters, is taken to the game, and comes back to the table', async () => {
  const [admin, player, rival] = await Promise.all([site.admin(), site.guest(), site.guest()]);
  const event = await tournamentOf(admin, { venue: 'online', rated: false, rounds: 1 });
  await rival.post(`${event.path}/entrants`);
  const page = await openPage(event.path, { as: player, ...PHONE });
  await button(page, 'Enter').tap();
  await sees(page, 'You are in.');
  const [board] = await event.pair();
  await page.waitForURL(`**/game/${board.game_id}`);
  await button(page, 'Resign').tap();
  expect(await page.getByText(/Take ?back/).count()).toBe(0);
  await confirmWith(page, 'Resign');
  await button(page, 'Tournament').tap();
  await page.getByRole('list', { name: 'Podium' }).waitFor();
  await expectNoOverflow(page);
});
