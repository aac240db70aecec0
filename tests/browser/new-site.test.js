// What needs a site of its own: one with no admin yet, no engine, a countdown, and a short grace period.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openPage } from '../support/browser.js';
import { PASSWORD } from '../support/client.js';
import { startSite } from '../support/index.js';
import { button, clickMove, field, link, playMoves, sees, seesPlies, sheet } from '../support/table.js';

let bare;
beforeAll(async () => {
  bare = await startSite({ STOCKFISH: '/bin/false', COUNTDOWN_MS: 60_000, ABSENCE_GRACE_S: 1 });
});
afterAll(() => bare.stop());

test('the printed link makes the first admin, who can turn chat off', async () => {
  await bare.down();
  const { stdout, stderr } = await bare.cli(['up', '--detach']);
  const page = await openPage((stdout + stderr).match(/\/first-admin#\S+/)[0], { as: bare.client() });
  await field(page, 'Username').fill('steward');
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Create the admin').click();
  await page.getByRole('link', { name: 'Reports' }).click();
  await page.getByRole('switch', { name: 'Chat in online games', checked: true }).click();
  await page.getByRole('switch', { name: 'Chat in online games', checked: false }).waitFor();
  expect((await bare.client().get('/site')).chat).toBe(false);
});

test('with no engine the page says so, and two players start after a countdown', async () => {
  const page = await openPage('/play/bot', { as: bare.client() });
  await sees(page, 'chess engine is not running');
  expect(await page.getByRole('button', { name: /^Play \w+$/ }).isDisabled()).toBe(true);
  await link(page, 'Two players, one device').click();
  await button(page, 'Start the game').waitFor();
  await page.getByRole('radio', { name: '3+2' }).check();
  await button(page, 'Start the game').click();
  await sees(page.getByRole('timer', { name: 'Starting in' }), /^5\d$/);
  expect(await page.getByRole('timer', { name: 'Clock of Black' }).innerText()).toBe('3:00');
  await clickMove(page, 'e2e4');
  await seesPlies(page, 1);
});

test('the player who stays may claim the game from one who has gone', async () => {
  const players = await Promise.all([bare.guest(), bare.guest()]);
  const { code } = await players[0].post('/rooms', { color: 'white', clock: { initial: 600, increment: 0 } });
  const game = await playMoves(await players[1].post(`/rooms/${code}/join`), players, 'e2e4 e7e5');
  const page = await openPage(`/game/${game.id}`, { as: players[0] });
  await sees(page.getByRole('group', { name: 'Black' }), 'Away');
  await button(page, 'Claim the win').click();
  await sees(sheet(page), 'You won');
  await sees(sheet(page), 'left the game');
});
