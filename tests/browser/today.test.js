import { expect, test } from 'vitest';
import { accessibilityProblems, openPage, PHONE } from '../support/browser.js';
import { site } from '../support/index.js';
import {
  button,
  clickMove,
  confirmWith,
  expectInReach,
  field,
  link,
  sees,
  seesPlies,
} from '../support/table.js';

test('a step stops at its cap and leads back to the plan, which shows it done', async () => {
  const player = await site.guest();
  await player.patch('/account', { settings: { level: 'club' } });
  const page = await openPage('/', { as: player, ...PHONE });
  const plan = page.getByRole('region', { name: 'Your plan' });
  const step = (title) => plan.getByRole('listitem').filter({ hasText: title });
  await step('A game against').waitFor();
  await field(page, 'Time for today').selectOption('5');
  await step('A game against').waitFor({ state: 'detached' });
  const cap = Number((await step('Puzzles').innerText()).match(/0 of (\d+)/)[1]);
  for (let tried = 0; tried < cap - 1; tried++)
    await player.post(`/puzzles/${(await player.get('/puzzles/next')).id}/solution`, {});
  await page.reload();
  await expectInReach(link(plan, 'Go on Puzzles'));
  expect(await accessibilityProblems(page)).toEqual([]);

  await link(plan, 'Go on Puzzles').tap();
  await expectInReach(button(page, 'Solution'));
  await button(page, 'Solution').tap();
  await link(page, 'Back to today’s plan').tap();
  await sees(step('Puzzles'), 'Done');

  await field(page, 'Time for today').selectOption('15');
  await step('A game against').getByRole('button').tap();
  await page.waitForURL(/\/game\/\d+\?plan=1$/);
  const id = page.url().match(/game\/(\d+)/)[1];
  const white = (await player.get(`/games/${id}`)).seats[0].user_id === player.id;
  if (!white) await seesPlies(page, 1);
  await clickMove(page, white ? 'e2e4' : 'g8f6');
  await seesPlies(page, white ? 2 : 3);
  await button(page, 'Resign').tap();
  await confirmWith(page, 'Resign');
  await link(page, 'Back to today’s plan').tap();
  await sees(step('A game against'), 'Done');
});
