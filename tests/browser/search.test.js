import { expect, test } from 'vitest';
import { accessibilityProblems, openPage, PHONE } from '../support/browser.js';
import { site } from '../support/index.js';
import { importPgn, pgnOf, roomGame } from '../support/play.js';

const GAMES =
  pgnOf('1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 1-0', { Event: 'Hastings', Round: '7', Date: '1895.??.??' }) +
  pgnOf('1. e4 c5 0-1', { Event: '?', White: 'Capablanca y Graupera, José Raúl', Date: '????.??.??' }) +
  pgnOf('1. Kd2 1/2-1/2', { Event: 'Ending', SetUp: '1', FEN: 'r3k3/8/8/8/8/8/5PP1/4K2R w - - 0 1' });

async function withGames() {
  const client = await site.guest();
  await importPgn(client, GAMES);
  return client;
}

const rowsOf = (page) => page.locator('li[data-game]');
const expectRows = (page, ...texts) =>
  expect
    .poll(() => rowsOf(page).allInnerTexts(), { timeout: 30_000 })
    .toEqual(texts.map((text) => expect.stringMatching(text)));

test('a row tells its event, round, date and winner, and the filters suggest and find', async () => {
  const [client, rival] = await Promise.all([withGames(), site.guest()]);
  const duplicate = await client.post('/games', {
    opponent: { local: true },
    color: 'north',
    variant: 'duplicate',
  });
  await client.post(`/games/${duplicate.id}/resign`, {});
  await roomGame(client, rival);
  await rival.post('/account/deletion', {});
  const page = await openPage('/games', { as: client });
  await expectRows(
    page,
    /Deleted player/,
    /lost, and the others drew/,
    /Hastings\s+·\s+Round 7[^]*\n1895$/,
    /No date/,
    /No date/,
  );

  const opening = page.getByRole('combobox', { name: 'Opening' });
  await opening.fill('spani');
  await page.getByRole('option', { name: 'Ruy Lopez' }).waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);
  await opening.press('ArrowDown');
  await opening.press('Enter');
  expect(await opening.inputValue()).toBe('Ruy Lopez');
  await expectRows(page, /Hastings/);

  await opening.fill('');
  await page.getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('button', { name: 'Material' }).click();
  await page.getByRole('button', { name: 'Find games' }).click();
  await expectRows(page, /Ending/);
  await page.getByRole('button', { name: /Rook and pawns against rook/ }).click();
  await page.getByRole('searchbox', { name: 'Round' }).fill('7');
  await expectRows(page, /Hastings/);
});

test('in Arabic an opening is named, suggested and found, and a score stands with its players', async () => {
  const page = await openPage('/games', { as: await withGames(), ...PHONE, locale: 'ar' });
  await page.getByRole('search').getByRole('button', { expanded: false }).tap();
  await page.getByRole('combobox', { name: 'الافتتاح' }).fill('صقل');
  await page.getByRole('option', { name: 'الدفاع الصقلي', exact: true }).tap();
  await expectRows(page, /الدفاع الصقلي/);
  const leftOf = async (text) => (await rowsOf(page).getByText(text, { exact: true }).boundingBox()).x;
  expect(await leftOf('Capablanca y Graupera, José Raúl')).toBeGreaterThan(await leftOf('B'));
  expect(await leftOf('0')).toBeGreaterThan(await leftOf('1'));
});
