import { expect, test } from 'vitest';
import { openPage, PHONE } from '../support/browser.js';
import { classOf } from '../support/groups.js';
import { setHomework } from '../support/homework.js';
import { site } from '../support/index.js';
import { button, expectInReach, link, sees, square } from '../support/table.js';

async function tapMove(page, uci) {
  await page.locator('[data-open="true"]').waitFor({ state: 'attached' });
  await square(page, uci.slice(0, 2)).tap();
  await square(page, uci.slice(2, 4)).tap();
}

test('a visitor does a lesson on a phone, errs, and finds it kept', async () => {
  const page = await openPage('/learn/en-passant', PHONE);
  await tapMove(page, 'e5e6');
  await sees(page, 'Not that one');
  await tapMove(page, 'e5d6');
  await expectInReach(button(page, 'Next'));
  await expectInReach(square(page, 'a1'));
  await page.reload();
  await sees(page, 'Take the pawn that just moved');
  await tapMove(page, 'f5g6');
  await link(page, 'Next lesson').tap();
  await sees(page, 'A pawn is worth 1 point');
  await link(page, 'All lessons').tap();
  await sees(page, /Lessons done: 1 of/);
});

test('a pupil spoils an ending of their homework, takes it back, wins it and hands it in', async () => {
  const group = await classOf(site, 1);
  const id = await setHomework(group, { endings: { ids: ['queen-finish'] } });
  const page = await openPage(`/homework/${id}`, { ...PHONE, as: group.pupils[0] });
  await page.getByRole('link', { name: /Go on/ }).tap();
  await tapMove(page, 'b5b6');
  await sees(page, 'It is stalemate.');
  await expectInReach(button(page, 'Take it back'));
  await button(page, 'Take it back').tap();
  for (const move of ['e3d4', 'd4c5', 'c5c6']) await tapMove(page, move);
  await sees(page, 'You can mate in one.');
  await tapMove(page, 'b5b7');
  await link(page, 'Back to homework').tap();
  await sees(page, 'Handed in');
  expect((await group.leader.get(`/assignments/${id}/marks`)).pupils).toMatchObject([{ done: 1, solved: 0 }]);
});
