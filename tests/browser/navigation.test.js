import { expect, test } from 'vitest';
import { LAPTOP, openPage, PHONE } from '../support/browser.js';
import { site } from '../support/index.js';
import { localGame } from '../support/play.js';
import { button, expectInReach, link } from '../support/table.js';

/** The place, the page's title, and where that leads. */
const MAIN_JOBS = [
  ['Play', 'Quick match', '/play/quick'],
  ['Train', 'Mistakes', '/drills'],
  ['Train', 'Repertoires', '/repertoires'],
  ['Games', 'Analysis', '/analysis'],
  ['Games', 'Studies', '/studies'],
  ['Club', 'Classes and clubs', '/groups'],
];

const bar = (page) => page.getByRole('navigation', { name: 'Sections' });
const row = (page, place) => page.getByRole('navigation', { name: `Pages of ${place}` });

test('on a desktop a main job is one press away, and old addresses open a tool', async () => {
  const guest = await site.guest();
  const game = await localGame(guest);
  const page = await openPage(`/game/${game.id}`, { as: guest, ...LAPTOP });
  await page.getByRole('grid').waitFor();
  expect(await page.getByRole('navigation').count(), 'a game has no row over its board').toBe(1);

  for (const [place, title, path] of MAIN_JOBS) {
    await link(bar(page), place).hover();
    await link(bar(page), title).click();
    await page.waitForURL(path);
  }
  await link(bar(page), 'Play').hover();
  await link(bar(page), 'Bots').waitFor();
  await page.keyboard.press('Escape');
  await link(bar(page), 'Bots').waitFor({ state: 'detached' });

  const OLD = { '/play': '/play/bot', '/train': '/puzzles/*', '/library': '/library/openings' };
  for (const [old, now] of Object.entries(OLD)) {
    await page.evaluate((to) => history.pushState(null, '', to), old);
    await page.waitForURL(now);
  }
  await page.goBack();
  await page.waitForURL('/puzzles/*');
});

test('on a phone a main job is two presses away, and the rest are under More', async () => {
  const page = await openPage('/credits', { as: await site.guest(), ...PHONE });
  for (const [place, title, path] of MAIN_JOBS) {
    await link(bar(page), place).tap();
    await expectInReach(link(row(page, place), title));
    await link(row(page, place), title).tap();
    await page.waitForURL(path);
  }
  await link(bar(page), 'Train').tap();
  await button(row(page, 'Train'), 'More').tap();
  await link(page, 'Classics').tap();
  await page.waitForURL('/library/classics');
  await link(page, 'Guides').waitFor({ state: 'detached' });
});
