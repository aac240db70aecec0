import { expect, test } from 'vitest';
import { openPage, PHONE } from '../support/browser.js';
import { site } from '../support/index.js';
import { FOOLS_MATE, move, reviewOf, roomGame } from '../support/play.js';
import { button, expectInReach, sees } from '../support/table.js';

async function lostByWhite() {
  const players = await Promise.all([site.guest(), site.guest()]);
  let game = await roomGame(...players);
  for (const [ply, uci] of FOOLS_MATE.entries()) game = await move(players[ply % 2], game, uci);
  await reviewOf(players[1], game);
  return { game, white: players[0], black: players[1] };
}
const leftOf = async (locator) => (await locator.boundingBox()).x;

test('a review keeps its move through Back, has Try again in reach, and the analysis faces my side', async () => {
  const { game, black } = await lostByWhite();
  const page = await openPage(`/review/${game.id}`, { as: black, ...PHONE });
  await page.getByRole('button', { name: /g4/ }).first().tap();
  await page.waitForURL(/ply=3/);
  await expectInReach(button(page, 'Try again'));

  await button(page, 'Analyse').tap();
  await page.waitForURL(/analysis/);
  await button(page, 'Copy the FEN').waitFor();
  const square = (name) => page.locator(`[data-square="${name}"]`);
  expect(await leftOf(square('h1'))).toBeLessThan(await leftOf(square('a1')));

  await page.goBack();
  await page.getByRole('heading', { name: '2.g4' }).waitFor();
});

test('the summary speaks to me, and leads to my lesson and its refutation', async () => {
  const { game, white } = await lostByWhite();
  const page = await openPage(`/review/${game.id}`, { as: white, ...PHONE });
  await sees(page, /The game turned on your .2\.g4/);
  await sees(page, /neglecting your king’s safety/);
  await expectInReach(button(page, 'See my main lesson'));
  await button(page, 'See my main lesson').tap();
  await sees(page, /Of players rated 1500, we estimate/);
  await button(page, 'Show why').tap();
  await sees(page, 'What follows');
});

test('in Arabic the winner’s point stands on the winner’s side', async () => {
  const { game, black } = await lostByWhite();
  const page = await openPage(`/review/${game.id}`, { as: black, locale: 'ar' });
  const winner = page.getByRole('group', { name: 'الأسود', exact: true });
  const header = winner.locator('..');
  const [name, one, nought] = await Promise.all(
    [winner, header.getByText('1', { exact: true }), header.getByText('0', { exact: true })].map(leftOf),
  );
  expect(name).toBeLessThan(one);
  expect(one).toBeLessThan(nought);
});
