// Every page that the client's features declare, in each look. A file of furnish/ gives a feature's pages their data.
// With SCREENSHOTS naming a folder, a picture of each is left there.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { accessibilityProblems, openPage } from '../support/browser.js';
import { ROOT, startSite, until } from '../support/index.js';

const SOURCE = join(ROOT, 'frontend/src');
const PATTERNS = readdirSync(SOURCE, { recursive: true })
  .filter((name) => name.endsWith('feature.ts'))
  .flatMap((name) =>
    [...readFileSync(join(SOURCE, name), 'utf8').matchAll(/\bpath: '([^']+)'/g)].map((match) => match[1]),
  )
  .concat('/no-such-page');
const FOR_VISITORS = ['/', '/sign-in', '/sign-up', '/first-admin', '/join/:code'];
const FURNISH = join(import.meta.dirname, 'furnish');
/** games.js goes first, since a live game would keep its review from being made. */
const FURNISHERS = [...new Set(['games.js', ...readdirSync(FURNISH)])].map((name) => join(FURNISH, name));

/** One reply can lead to the next request, which the page then makes within two frames. */
async function hasAllItsData(page) {
  if (page.pending.size > 0) return false;
  const before = page.requestCount;
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return page.requestCount === before;
}

/** Runs in the page. Time controls, results, signed scores and numbered moves that are not drawn left to right. */
function reorderedNotation() {
  const NOTATION =
    /[\d½]+[+–:-][\d½]+|[+−±#]\d+|\d+(\.+|…) ?[KQRBNOa-h][\w-]+|[a-h][1-8][+#]|[KQRBN]\w+[+#]/g;
  const found = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    if (!text.parentElement.checkVisibility() || text.parentElement.closest('.visually-hidden')) continue;
    const boxAt = (index) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return range.getBoundingClientRect();
    };
    for (const { 0: notation, index } of text.data.matchAll(NOTATION)) {
      const [first, last] = [boxAt(index), boxAt(index + notation.length - 1)];
      if (first.top === last.top && first.left > last.left)
        found.push(`${notation} is reordered in: ${text.data}`);
    }
  }
  return found;
}

/** Runs in the page. Latin text that a right-to-left box has cut short, and so robbed of its start. */
function beheadedNames() {
  const isCut = (element) =>
    element.scrollWidth > element.clientWidth && getComputedStyle(element).textOverflow === 'ellipsis';
  return [...document.body.querySelectorAll('*')]
    .filter(
      (element) => isCut(element) && element.matches(':dir(rtl)') && /[a-z]{3}/i.test(element.textContent),
    )
    .map(({ textContent }) => `${textContent} has lost its start`);
}

/** Runs in the page. Arabic dates and durations in a left-to-right box, where their parts change places. */
function reorderedArabic() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  for (let text; (text = texts.nextNode());) {
    const bare = text.data.replace(/[\u2067\u2068].*\u2069/, '');
    const mixed = /\d/.test(bare) && /[\p{Script=Arabic}\u200f]/u.test(bare);
    if (
      mixed &&
      text.parentElement.checkVisibility() &&
      getComputedStyle(text.parentElement).direction === 'ltr'
    )
      found.push(`${text.data} is laid out from the left`);
  }
  return found;
}

async function inspect(page, path, picture) {
  await page.evaluate((to) => history.pushState(null, '', to), path);
  await expect
    .poll(() =>
      page.evaluate(() => !document.querySelector('[data-loading]') && Boolean(document.querySelector('h1'))),
    )
    .toBe(true);
  await until(() => hasAllItsData(page));
  await page.locator('[data-loading], [data-open="false"]').first().waitFor({ state: 'detached' });
  await page.evaluate(() => document.fonts.ready);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${picture}.png`), fullPage: true });
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  const problems = [
    ...(await accessibilityProblems(page)),
    ...(await page.evaluate(reorderedNotation)),
    ...(await page.evaluate(beheadedNames)),
    ...(await page.evaluate(reorderedArabic)),
    ...page.problems.splice(0),
    ...(overflow > 0 ? [`${overflow} px too wide`] : []),
  ];
  return problems.map((problem) => `${path}: ${problem}`);
}

/** A look is a width, a height and a skin. All but the first are left to `make test-full`. */
export function testEveryPage(language, [firstLook, ...otherLooks]) {
  const values = {};
  let site, admin;
  beforeAll(async () => {
    site = await startSite({ ENGINES: 1 });
    admin = await site.admin();
    for (const name of FURNISHERS) Object.assign(values, await (await import(name)).default(site, admin));
  });
  afterAll(() => site?.stop());
  function pathsOf(pattern) {
    if (!pattern.includes(':')) return [pattern];
    expect(values[pattern], `values for ${pattern}, from a file of tests/browser/furnish/`).toBeDefined();
    return values[pattern].map((value) =>
      [value].flat().reduce((path, part) => path.replace(/:\w+\??/, part), pattern),
    );
  }

  const title = `every page in ${language} at %i by %i px, in %s`;
  test.each([firstLook])(title, { timeout: 600_000 }, sweep);
  test.each(otherLooks)(title, { timeout: 600_000, tags: ['slow'] }, sweep);

  async function sweep(width, height, skin) {
    await admin.patch('/account', { settings: { skin, language } });
    const problems = [];
    for (const [as, patterns] of [
      [admin, PATTERNS.filter((one) => !FOR_VISITORS.slice(1).includes(one))],
      [site.client(), FOR_VISITORS],
    ]) {
      async function prepare(page) {
        page.pending = new Set();
        page.requestCount = 0;
        page.on('request', (request) => {
          page.pending.add(request);
          page.requestCount++;
        });
        for (const end of ['requestfinished', 'requestfailed'])
          page.on(end, (request) => page.pending.delete(request));
        await page.addInitScript(
          (kept) => localStorage.setItem('flightsquare.settings', kept),
          JSON.stringify({ values: { skin } }),
        );
      }
      const page = await openPage('/credits', {
        as,
        width,
        height,
        hasTouch: width < 720,
        locale: language,
        reducedMotion: 'reduce',
        prepare,
      });
      await page.locator(`html[lang="${language}"][data-skin="${skin}"] h1`).waitFor({ state: 'attached' });
      for (const pattern of patterns) {
        for (const [index, path] of pathsOf(pattern).entries()) {
          const picture = `${language}-${width}${as.user ? '' : '-visitor'}${pattern.replace(/\W+/g, '-')}${index}`;
          problems.push(...(await inspect(page, path, picture)));
        }
      }
    }
    expect(problems).toEqual([]);
  }
}
