import { createRequire } from 'node:module';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { launchChromium, watchedPage } from './chromium.js';
import { site } from './site.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

let browser; // one for each worker; Playwright ends it with the worker

/**
 * Opens `path` inside a test, as the Client `as` or else as a stranger to the shared site. The page closes with the
 * test, and fails it if it had problems. Other options are those of `watchedPage` and Playwright's `newContext`.
 */
export async function openPage(path, { as = site.client(), prepare, ...options } = {}) {
  browser ??= launchChromium();
  const page = await watchedPage(await browser, as, options);
  onTestFinished(async () => {
    const problems = [...page.problems];
    await page.context().close();
    expect(problems, 'console errors and outside requests').toEqual([]);
  });
  await prepare?.(page);
  await page.goto(path);
  return page;
}

/** What axe finds wrong with the page as it stands, a line for each element. */
export async function accessibilityProblems(page) {
  if (!(await page.evaluate('Boolean(window.axe)'))) await page.evaluate(AXE);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"], preload: false })');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}
