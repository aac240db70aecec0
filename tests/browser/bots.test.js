import { expect, test } from 'vitest';
import { accessibilityProblems, openPage, PHONE } from '../support/browser.js';
import { site } from '../support/index.js';
import { patient } from '../support/patients.js';
import { button, expectNoOverflow, field, sees, sheet } from '../support/table.js';

test('Starling plays at the rating that I type, and the form remembers it', async () => {
  const page = await openPage('/play/bot', { as: await site.guest(), ...PHONE });
  await page.getByRole('radio', { name: /Starling/ }).tap();
  await sees(page, /score about half/);
  await page.getByRole('radio', { name: 'Choose a rating' }).check();
  await field(page, 'Rating').fill('1735');
  expect(await accessibilityProblems(page)).toEqual([]);
  await expectNoOverflow(page);
  await button(page, 'Play Starling').tap();
  await sheet(page).waitFor();
  await sees(page.getByRole('group', { name: 'Black' }), '1735');
  await page.goBack();
  expect(await field(page, 'Rating').inputValue()).toBe('1735');
});

test('someone who has brought their games is offered the bot that matches them', async () => {
  const page = await openPage('/play/bot', { as: await patient(site, 5) });
  await button(page, 'Play Starling').waitFor();
});
