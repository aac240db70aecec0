// Renders from the built site the pictures of the README and the landing page (`scenes`), the 3D board and the share
// image (`boards`), and the app's icons (`icons`). Name some of these to draw only those.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { launchChromium, watchedPage } from '../tests/support/chromium.js';
import { RELEASE_PROGRAM, startSite } from '../tests/support/index.js';
import { seesView } from '../tests/support/solid.js';
import { sampleScenes } from './sample-site.js';

const MOVES =
  'e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d4 e5d4 c3d4 c5b4 c1d2 b4d2 b1d2 d7d5 e4d5 f6d5 d1b3 c6e7 e1g1 e8g8';
const SLOW = { timeout: 300_000 };

const PICTURES = 'frontend/public/pictures';
const LANGUAGES = readdirSync('frontend/src/landing/locales').map((name) => name.replace('.json', ''));

const site = await startSite({}, { program: RELEASE_PROGRAM });
const browser = await launchChromium();

async function shootScene({ as, path, ready }, language, file) {
  await as.patch('/account', { settings: { language } });
  const page = await watchedPage(browser, as, { width: 1120, height: 660, reducedMotion: 'reduce' });
  await page.goto(path);
  await page.locator(`html[lang="${language}"] ${ready}`).first().waitFor();
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => document.fonts.ready);
  // Playwright itself writes only PNG and JPEG, which take three times the bytes.
  const devtools = await page.context().newCDPSession(page);
  const { data } = await devtools.send('Page.captureScreenshot', { format: 'webp', quality: 80 });
  writeFileSync(file, Buffer.from(data, 'base64'));
  await page.close();
}

async function shootBoard(client, path, file, size) {
  const page = await watchedPage(browser, client, { ...size, reducedMotion: 'reduce' });
  await page.addInitScript(
    () => (localStorage['flightsquare.settings'] = '{"values":{"boardView":"3d","boardQuality":"high"}}'),
  );
  await page.goto(path);
  await seesView(page, '3d');
  await page
    .locator('[class*=points], [class*=scene]')
    .evaluateAll((below) => below.forEach((each) => (each.style.visibility = 'hidden')));
  await page.waitForTimeout(8000);
  await page.screenshot({ path: file, quality: 88, ...SLOW });
  await page.close();
}

async function scenes() {
  mkdirSync(PICTURES, { recursive: true });
  for (const [name, scene] of Object.entries(await sampleScenes(site))) {
    for (const language of LANGUAGES)
      await shootScene(scene, language, `${PICTURES}/${name}-${language}.webp`);
  }
}

async function boards() {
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
}

async function icons() {
  const mark = readFileSync('frontend/public/favicon.svg', 'utf8');
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    // The margin keeps the mark inside a launcher's mask.
    await page.setContent(`<body style="margin: 20vw; background: #111821; line-height: 0">${mark}</body>`);
    await page.screenshot({ path: `frontend/public/icon-${size}.png` });
  }
}

try {
  const drawers = { scenes, boards, icons };
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(drawers)) {
    if (!Object.hasOwn(drawers, name)) throw new Error(`Name scenes, boards or icons, not ${name}.`);
    await drawers[name]();
  }
} finally {
  await browser.close();
  await site.stop();
}
