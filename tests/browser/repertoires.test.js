import { test } from 'vitest';
import { openPage, PHONE } from '../support/browser.js';
import { site } from '../support/index.js';
import { importOwn, repertoireOf } from '../support/repertoires.js';
import { button, clickMove, expectNoOverflow, link, sees, seesPiece, stopsSeeing } from '../support/table.js';

const asked = (page) => page.locator('[data-open="true"]').waitFor();
const tab = (page, name) => page.getByRole('tab', { name, exact: true });

test('on a phone, a repertoire is built from my games, drilled, and its gap filled', async () => {
  const me = await site.user();
  await importOwn(me, 'white', [...Array(4).fill('1. e4 c5 0-1'), ...Array(8).fill('1. e4 e5 2. Nf3 1-0')]);
  const page = await openPage('/repertoires', { as: me, ...PHONE });
  await button(page, 'New repertoire').click();
  await button(page, 'Build it').click();
  await button(page, 'Drill all').click();
  await asked(page);
  await clickMove(page, 'e2e4');
  await seesPiece(page, 'e5', 'p');
  await asked(page);
  await clickMove(page, 'd2d4');
  await sees(page, 'That is not your move here');
  await button(page, 'Solution').click();
  await seesPiece(page, 'f3', 'N');
  await button(page, 'Next line').click();
  await sees(page, 'Nothing is due');

  await link(page, 'Open the repertoire').click();
  await tab(page, 'Gaps').click();
  await sees(page, '67% covered');
  await expectNoOverflow(page);
  await page.getByRole('button', { name: '1.e4 c5' }).click();
  await sees(page, 'This position is not in the repertoire');
  await seesPiece(page, 'c5', 'p');
  await clickMove(page, 'c2c3');
  await button(page, 'Add to the repertoire').click();
  await sees(page, 'The line ends here');
  await tab(page, 'Gaps').click();
  await sees(page, '100% covered');
});

test('after a game, one press adds the reply or drills the lapse, and sparring follows the lines', async () => {
  const me = await site.user();
  const id = await repertoireOf(me, 'black', '1. e4 c6 2. d4 d5');
  const [lapse, surprise] = await importOwn(me, 'black', ['1. e4 c6 2. d4 e6 1-0', '1. e4 c6 2. Nc3 d5 0-1']);
  const page = await openPage(`/game/${surprise}`, { as: me });
  await page.getByRole('button', { name: /^Add .2\.Nc3 d5/ }).click();
  await stopsSeeing(page, 'Your opponent left your repertoire');

  await page.goto(`/review/${lapse}`);
  await button(page, 'Drill it').click();
  await asked(page);
  await clickMove(page, 'd7d5');
  await sees(page, 'That line is done');

  await page.goto('/explorer?moves=e2e4,c7c6,g1f3,d7d5');
  await button(page, 'Add to Openings').click();
  await sees(page, 'Added to the repertoire');

  await page.goto(`/repertoire/${id}?moves=e2e4,c7c6`);
  await page.getByRole('button', { name: /^Pause .Nf3/ }).click();
  await sees(page, 'Paused');
  await page.keyboard.press('Home');
  await button(page, 'Drill all').waitFor();
  await button(page, 'Spar').click();
  await button(page, 'Start the game').click();
  await page.waitForURL(/\/game\//);
  await seesPiece(page, 'e4', 'P');
});
