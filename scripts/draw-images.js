// Renders the README's screenshot, the share image and the app's icons from the built site.
import { mkdirSync, readFileSync } from 'node:fs';
import { launchChromium, watchedPage } from '../tests/support/chromium.js';
import { RELEASE_PROGRAM, startSite } from '../tests/support/index.js';
import { seesView } from '../tests/support/solid.js';

const MOVES =
  'e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d4 e5d4 c3d4 c5b4 c1d2 b4d2 b1d2 d7d5 e4d5 f6d5 d1b3 c6e7 e1g1 e8g8';
const SLOW = { timeout: 300_000 };

const site = await startSite({}, { program: RELEASE_PROGRAM });
const browser = await launchChromium();

async function shootBoard(client, path, file, size) {
  const page = await watchedPage(browser, client, { ...size, reducedMotion: 'reduce' });
  await page.addInitScript(
    () => (localStorage['flightsquare.settings'] = '{"values":{"boardView":"3d","boardQuality":"high"}}'),
  );
  await page.goto(path);
  await seesView(page, '3d');
  await page
    .locator('[class*=points]')
    .evaluateAll((below) => below.forEach((each) => (each.style.visibility = 'hidden')));
  await page.waitForTimeout(8000);
  await page.screenshot({ path: file, quality: 88, ...SLOW });
  await page.close();
}

try {
  const guest = await site.guest();
  const { id } = await guest.post('/games', {
    opponent: { bot: 'heron' },
    color: 'white',
    moves: MOVES.split(' '),
    clock: { initial: 900, increment: 10 },
  });
  mkdirSync('docs/images', { recursive: true });
  await shootBoard(guest, `/game/${id}`, 'docs/images/board.jpg', { width: 1440, height: 820 });
  await shootBoard(site.client(), '/', 'frontend/public/share.jpg', { width: 1200, height: 630 });

  const mark = readFileSync('frontend/public/favicon.svg', 'utf8');
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    // The margin keeps the mark inside a launcher's mask.
    await page.setContent(`<body style="margin: 20vw; background: #111821; line-height: 0">${mark}</body>`);
    await page.screenshot({ path: `frontend/public/icon-${size}.png` });
  }
} finally {
  await browser.close();
  await site.stop();
}
