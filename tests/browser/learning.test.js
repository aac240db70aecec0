import { expect, test } from 'vitest';
import { openPage } from '../support/browser.js';
import { site, until } from '../support/index.js';
import { localGame, pgnOf, reviewOf } from '../support/play.js';
import { button, clickMove, field, link, sees, seesFrom, seesPiece, sheet } from '../support/table.js';

const SCHOLAR = '1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0';
const standing = (page, name) => page.locator(`[data-standing="${name}"]`).waitFor();
const accepting = (page) => page.locator('[data-open="true"]').waitFor();

async function type(page, text) {
  await page.getByRole('textbox', { name: /Type a move/ }).fill(text);
  await page.keyboard.press('Enter');
}

test('an imported game becomes a drill, which comes back after a failure', async () => {
  const client = await site.guest();
  const page = await openPage('/import', { as: client });
  const file = pgnOf(SCHOLAR, { Black: 'Rook, Ada' }) + pgnOf('1. e4 Ke7 *');
  await field(page, 'PGN file').setInputFiles({
    name: 'mine.pgn',
    mimeType: 'text/plain',
    buffer: Buffer.from(file),
  });
  await button(page, 'Import').click();
  await button(page, 'Refused games').click();
  await sees(page.getByRole('dialog'), /Game 2, line/);
  await page.keyboard.press('Escape');
  await button(page, /Rook, Ada is me/).click();
  await sees(page, 'That is known for 1 of one game');

  await link(page, 'See the games').click();
  await button(page, 'Review').click();
  await button(page.getByRole('dialog'), /^Review/).click();
  await until(async () => (await client.get('/drills')).total);
  await page.goto(`/review/${(await client.get('/games')).games[0].id}`);
  await seesFrom(page, 'Black');
  await page.goto('/drills');
  await accepting(page);
  await clickMove(page, 'a7a6');
  await standing(page, 'wrong');
  await accepting(page);
  await clickMove(page, 'g7g6');
  await standing(page, 'solved');
  await sees(page, /which is checkmate/);
  expect((await client.get('/drills')).mistakes_due).toBe(0);

  await site.sql(`UPDATE drills SET due_at = due_at - interval '1 hour' WHERE user_id = ${client.id}`);
  await page.reload();
  await accepting(page);
  await type(page, 'Qe7');
  await standing(page, 'solved');
});

test('a visitor solves a puzzle by typing, and is rated', async () => {
  const { id } = await (await site.guest()).get('/puzzles/next?theme=mateIn1');
  const [, answer] = (await site.sql(`SELECT moves FROM puzzles WHERE id = '${id}'`)).split(' ');
  const page = await openPage(`/puzzles/${id}`, { width: 375 });
  await accepting(page);
  await type(page, answer);
  await sees(page, 'Well found, at the first try');
  await page.locator('[data-outcome="clean"]').waitFor();
});

test('the review explains a blunder, plays the better line, and lets me try again', async () => {
  const client = await site.guest();
  const game = await localGame(client, ['e2e4', 'e7e5', 'd1h5', 'b8c6', 'f1c4', 'g8f6', 'h5f7']);
  await reviewOf(client, game);
  const page = await openPage(`/review/${game.id}`, { as: client });
  await sees(page, /won, playing with/);
  await button(page, 'Go to the first key moment').click();
  await sees(page, /which is checkmate/);
  await button(page, 'Better line').click();
  await button(page, 'Back to the game').click();
  await seesPiece(page, 'f6', 'n');
  await button(page, 'Try again').click();
  await seesPiece(page, 'g8', 'n');
  await type(page, 'g6');
  await sees(page, /That is it|That holds/);
});

test('the analysis board takes PGN, names a bad FEN’s fault, branches, and shows three lines', async () => {
  const page = await openPage('/analysis');
  await button(page, 'Paste').click();
  await field(page, 'PGN or FEN').fill('6k1/5ppp/8/8/8/8/8/3Q4 w - - 0 1');
  const submit = () => page.getByRole('dialog').getByRole('button', { name: 'Open' }).click();
  await submit();
  await sees(page.getByRole('dialog'), /no white king/);
  await field(page, 'PGN or FEN').fill('1. e4 e5 2. Nf3');
  await submit();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.keyboard.press('End');
  await seesPiece(page, 'f3', 'N');
  await page.keyboard.press('ArrowLeft');
  await seesPiece(page, 'g1', 'N');
  await type(page, 'f4');
  await seesPiece(page, 'f4', 'P');
  await expect.poll(() => sheet(page).innerText()).toMatch(/Nf3[^]*f4/);
  await expect.poll(() => page.getByTitle(/^Play (?!a bot)/).count()).toBe(3);
});

test('an opening is quizzed from memory, and played on against a bot', async () => {
  const page = await openPage('/library/openings/italian');
  await page
    .getByRole('tab', { name: 'Quiz' })
    .or(page.getByRole('radio', { name: 'Quiz' }))
    .click();
  await type(page, 'd4');
  await sees(page, /not the move of this line/);
  await seesPiece(page, 'd2', 'P');
  await type(page, 'e4');
  await seesPiece(page, 'e5', 'p');
  await page
    .getByRole('tab', { name: 'Walk through' })
    .or(page.getByRole('radio', { name: 'Walk through' }))
    .click();
  await page
    .getByRole('button', { name: /against a bot/ })
    .first()
    .click();
  await button(page, 'Start the game').click();
  await page.waitForURL(/\/game\//);
  await seesPiece(page, 'a6', 'p');
});

test('coins unlock a board in the store, and Arabic follows the browser without mirroring the board', async () => {
  const client = await site.guest();
  const page = await openPage('/store', { as: client, locale: 'ar' });
  await page.getByRole('button', { name: '100 عملة' }).first().click();
  const unlock = page.getByRole('dialog').getByRole('button', { name: 'افتح' });
  await unlock.waitFor();
  expect((await client.get('/wallet')).balance).toBe(100);
  await unlock.click();
  await until(async () => (await client.get('/account')).user.settings.boardTheme === 'natural');
  await page.goto(`/game/${(await localGame(client)).id}`);
  await page.locator('html[dir="rtl"]').waitFor();
  const left = async (name) => (await page.locator(`[data-square="${name}"]`).boundingBox()).x;
  expect(await left('a1')).toBeLessThan(await left('h1'));
});
