import { expect, test } from 'vitest';
import { accessibilityProblems, openPage, PHONE } from '../support/browser.js';
import { site } from '../support/index.js';
import { FLAGGED, patient } from '../support/patients.js';
import { button, link, sees } from '../support/table.js';

test('Insights leads with my weakness, opens its games and trains it', async () => {
  const spoilt = { script: 'ahead', result: '1/2-1/2' };
  const client = await patient(site, 60, (age) => (age % 3 === 0 ? spoilt : age % 20 === 1 ? FLAGGED : {}));
  const page = await openPage('/insights', { as: client, ...PHONE });
  await sees(page, 'You let won games slip.');
  await sees(page, /You played your last 20 games at about \d+/);
  expect(await accessibilityProblems(page)).toEqual([]);

  await link(page, 'See the 20 games').tap();
  await page.getByRole('heading', { name: '20 games' }).waitFor();
  await page.goBack();
  await button(page, 'Win one of these positions').tap();
  await page.waitForURL(/\/game\/\d+/);
  const game = await client.get(`/games/${page.url().split('/').at(-1)}`);
  // One is drawn at random, and they differ in White's first move.
  expect(game.start_fen).toMatch(/^r3k2r\/1pp2ppp\/p2qpn2\/3pN3\/.*\/R6R b kq - 0 11$/);
});
