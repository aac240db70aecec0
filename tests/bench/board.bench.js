// The board's budgets. Counts, not times, since the test browser draws in software.
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { launchChromium, watchedPage } from '../support/chromium.js';
import { until } from '../support/index.js';
import { localGame } from '../support/play.js';
import { seesView, watchGpu } from '../support/solid.js';
import { report, withSite } from './measure.js';

const GAMES = 50;
const MOVES = ['e2e4', 'd7d5', 'e4d5', 'c7c6', 'd5c6', 'g8f6', 'c6b7', 'e7e6', 'b7a8q'];

async function atRest(page) {
  const draws = () => page.evaluate('gpu.draws');
  await until(async () => (await draws()) === (await sleep(2500).then(draws)), { timeout: 180_000 });
  return page.evaluate('gpu');
}

async function measure(site, browser) {
  const client = await site.guest();
  await client.patch('/account', { settings: { boardQuality: 'high' } });
  const page = await watchedPage(browser, client, { width: 800, height: 480, reducedMotion: 'reduce' });
  const fetched = [];
  page.on(
    'response',
    (response) => /\.(js|css|glb|hdr|png|jpg)$/.test(response.url()) && fetched.push(response),
  );
  const kilobytes = async (pattern) => {
    const bodies = await Promise.all(
      fetched
        .splice(0)
        .filter((one) => pattern.test(one.url()))
        .map((one) => one.body()),
    );
    return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  };
  await page.addInitScript(watchGpu);
  await page.goto(`/game/${(await localGame(client)).id}`, { waitUntil: 'networkidle' });
  await seesView(page, '2d');
  report('Script of a game’s page with its 2D board, gzipped', await kilobytes(/\.js$/), 'kB', '200');
  await page.getByRole('button', { name: /3D/ }).click();
  await seesView(page, '3d');
  const first = await atRest(page);
  report('More for 3D, all assets included', await kilobytes(/./), 'kB', '450');
  report('Draw calls in the largest pass', first.mostCalls, '', '60');
  report('Triangles in the largest pass', first.mostTriangles, '', '150,000');
  await sleep(3000);
  report('Draw calls in three idle seconds', (await page.evaluate('gpu.draws')) - first.draws, '', '0');

  await client.patch('/account', { settings: { boardQuality: 'low' } });
  const objects = [];
  for (let played = 0; played <= GAMES; played++) {
    const { id } = await localGame(client, MOVES);
    await page.evaluate((path) => history.pushState(null, '', path), `/game/${id}`);
    await page.locator('[data-square="a8"][data-piece="Q"]').waitFor();
    await seesView(page, '3d');
    await page.keyboard.press('Home');
    await page.locator('[data-square="a8"][data-piece="r"]').waitFor();
    if (played % GAMES === 0) objects.push((await atRest(page)).objects);
  }
  report(`Growth in live GPU objects over ${GAMES} games`, objects[1] - objects[0], '', '0');
}

const browser = await launchChromium();
await withSite({}, (site) => measure(site, browser)).finally(() => browser.close());
