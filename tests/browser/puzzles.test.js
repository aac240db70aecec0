import { expect, test } from 'vitest';
import { openPage, PHONE } from '../support/browser.js';
import { site } from '../support/index.js';
import { button, expectNoOverflow, link, sees, seesPiece } from '../support/table.js';

test('a sitting from the plan keeps its theme, and ends after its number of puzzles', async () => {
  const me = await site.guest();
  const page = await openPage('/puzzles?theme=rookEndgame&plan=2', { as: me, ...PHONE });
  await sees(page, '1 of 2');
  await button(page, 'Solution').tap();
  // It appears under the finger, where a second tap would be a double one, and not count.
  await button(page, 'Next puzzle').tap({ position: { x: 20, y: 20 } });
  await sees(page, '2 of 2');
  await button(page, 'Solution').tap();
  await link(page, /plan/).waitFor();
  expect(await button(page, 'Next puzzle').count()).toBe(0);
  const { themes } = await me.get('/puzzle-record');
  expect(themes).toContainEqual(expect.objectContaining({ theme: 'rookEndgame', attempted: 2 }));
});

test('a visitor walks the explorer by the estimate', async () => {
  const page = await openPage('/explorer', PHONE);
  await sees(page, 'From a model of how people play');
  await button(page, 'e4').tap();
  await seesPiece(page, 'e4', 'P');
  await button(page, 'c5').tap();
  await seesPiece(page, 'c5', 'p');
  await expectNoOverflow(page);
});
