import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openPage } from '../support/browser.js';
import { dataFile, site, startSite } from '../support/index.js';
import { localGame, move, roomGame } from '../support/play.js';
import { screenPoint, seesView, SOLID } from '../support/solid.js';
import { button, sees, seesPiece, seesPlies, square } from '../support/table.js';

const SMALL = { width: 800, height: 480, deviceScaleFactor: 0.5, reducedMotion: 'reduce' };
/** Each side castles, takes en passant and promotes. */
const MOVES =
  'e2e4 g8f6 e4e5 d7d5 e5d6 e7e6 g1f3 f8e7 d6c7 e8g8 c7b8q a7a5 f1e2 a5a4 b2b4 a4b3 e1g1 b3a2 d2d3 a2b1n'.split(
    ' ',
  );

async function solidGuest(home = site) {
  const client = await home.guest();
  await client.patch('/account', { settings: SOLID });
  return client;
}

test.each([0, 1])(
  'seat %i castles, takes en passant and promotes with the pointer on the canvas',
  async (seat) => {
    const players = await Promise.all([solidGuest(), solidGuest()]);
    const { id } = await roomGame(...players);
    const page = await openPage(`/game/${id}`, { as: players[seat], ...SMALL });
    await seesView(page, '3d');
    for (const [ply, uci] of MOVES.entries()) {
      if (ply % 2 !== seat) await players[1 - seat].post(`/games/${id}/moves`, { ply, move: uci });
      else {
        const [from, to] = [
          await screenPoint(page, uci.slice(0, 2)),
          await screenPoint(page, uci.slice(2, 4)),
        ];
        expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).tagName, from)).toBe('CANVAS');
        await page.mouse.move(...from);
        await page.mouse.down();
        if (ply % 4 < 2) await page.mouse.move(...to, { steps: 2 });
        await page.mouse.up();
        if (ply % 4 >= 2) await page.mouse.click(...to);
        if (uci[4]) await page.getByRole('button', { name: uci[4] === 'q' ? /queen/i : /knight/i }).click();
      }
      await seesPlies(page, ply + 1);
    }
    expect((await players[0].get(`/games/${id}`)).moves).toEqual(MOVES);
  },
);

test('a lost context falls back to 2D, says so, and the keyboard plays in both', async () => {
  const client = await solidGuest();
  const page = await openPage(`/game/${(await localGame(client)).id}`, { as: client, ...SMALL });
  await seesView(page, '3d');
  await square(page, 'e2').focus();
  for (const key of ['Enter', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await seesPlies(page, 1);
  await expect.poll(() => page.getByRole('log').innerText()).toMatch(/pawn.*e4/i);
  await page.evaluate(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await seesView(page, '2d');
  await sees(page, /2D/);
  await page.getByRole('textbox').first().fill('Nf6');
  await page.keyboard.press('Enter');
  await seesPiece(page, 'f6', 'n');
});

test('a phone starts in 2D, takes touches, and fetches nothing of 3D until asked', async () => {
  const client = await site.guest();
  await client.patch('/account', { settings: SOLID });
  const game = await localGame(client);
  const fetched = [];
  const prepare = (page) => page.on('request', (request) => fetched.push(request.url()));
  const page = await openPage(`/game/${game.id}`, {
    as: client,
    width: 375,
    height: 700,
    hasTouch: true,
    prepare,
  });
  await square(page, 'd2').tap();
  await square(page, 'd4').tap();
  await seesPlies(page, 1);
  expect(fetched.join()).not.toContain('SolidBoard');
  await button(page, /3D/).click();
  await seesView(page, '3d');
  expect(fetched.join()).toContain('SolidBoard');
  await move(client, await client.get(`/games/${game.id}`), 'd7d5');
  await seesPiece(page, 'd5', 'p');
});

const SET = dataFile('chess-set-3d');

test.skipIf(!SET)(
  'an operator’s glTF set is used, and a broken one gives a message and the built-in pieces',
  async () => {
    const own = await startSite({ ENGINES: 1 });
    onTestFinished(() => own.stop());
    const folder = join(own.state, 'piece-set');
    cpSync(SET, folder, { recursive: true });
    const client = await solidGuest(own);
    const page = await openPage(`/game/${(await localGame(client)).id}`, { as: client, ...SMALL });
    await page.waitForResponse(/piece-set\/.*\.bin/);
    await seesView(page, '3d');
    expect(await page.getByRole('log').innerText()).toBe('');

    rmSync(folder, { recursive: true });
    mkdirSync(folder);
    writeFileSync(join(folder, 'set.gltf'), '{"asset": {"version": "2.0"}, "scenes": [{"nodes": []}]}');
    await page.reload();
    await expect.poll(() => page.getByRole('log').innerText()).toMatch(/built-in/);
    await seesView(page, '3d');
  },
);
