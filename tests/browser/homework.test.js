import { expect, test } from 'vitest';
import { accessibilityProblems, openPage, PHONE } from '../support/browser.js';
import { classOf } from '../support/groups.js';
import { BACK_RANK, fallForScholarsMate, setHomework } from '../support/homework.js';
import { site } from '../support/index.js';
import { button, clickMove, expectNoOverflow, field, link, sees } from '../support/table.js';

const pagesOf = async (page, format) =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;

test('a pupil does their homework on a phone, and the leader reads each move', async () => {
  const { id, leader, pupils } = await classOf(site, 1);
  const desk = await openPage(`/groups/${id}/homework`, { as: leader });
  await button(desk, 'Set homework').click();
  await field(desk, 'Kind of work').selectOption('positions');
  await field(desk, 'Position 1 (FEN)').fill(BACK_RANK.fen);
  await field(desk, 'Solution 1').fill('Ra8');
  await field(desk, 'Title').fill('Mates');
  await button(desk, 'Set it').click();

  const phone = await openPage('/', { as: pupils[0], ...PHONE });
  await link(phone, 'Start Mates').click();
  for (const [move, standing] of [
    ['a1a7', 'wrong'],
    ['a1a8', 'solved'],
  ]) {
    await phone.locator('[data-open="true"]').waitFor();
    await clickMove(phone, move);
    await phone.locator(`[data-standing="${standing}"]`).waitFor();
  }
  await expectNoOverflow(phone);
  await button(phone, 'Next').click();
  await sees(phone, 'You got 0 of 1 right first time.');

  await link(desk, /Mates/).click();
  await button(desk, pupils[0].user.name).click();
  await sees(desk.getByRole('dialog'), /Ra7/);
  expect(await accessibilityProblems(desk)).toEqual([]);
});

test('a class’s mistake becomes homework in one press, and a worksheet fits both papers', async () => {
  const group = await classOf(site, 1);
  await fallForScholarsMate(group.pupils[0]);
  await setHomework(group, { title: 'Thirteen', puzzles: { count: 13, rating: 1000 } });
  const page = await openPage(`/groups/${group.id}/homework`, { as: group.leader });
  await button(page, 'Make it homework').click();
  await sees(page, 'Set for everyone');
  expect((await group.pupils[0].get('/assignments')).assignments.map(({ kind }) => kind)).toContain(
    'mistakes',
  );

  await link(page, /Thirteen/).click();
  await button(page, 'Worksheet').click();
  await button(page, 'Print').waitFor();
  expect([await pagesOf(page, 'A4'), await pagesOf(page, 'Letter')]).toEqual([4, 4]);
  await page.getByRole('radio', { name: '12' }).check();
  expect([await pagesOf(page, 'A4'), await pagesOf(page, 'Letter')]).toEqual([3, 3]);
});
