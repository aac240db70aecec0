import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import names from '../../frontend/src/learn/names/locales/en.json';
import words from '../../frontend/src/learn/steps/locales/en.json';
import { PASSWORD, refusal, site } from '../support/index.js';
import { classOf } from '../support/groups.js';
import { setHomework } from '../support/homework.js';
import { finishLesson, playEnding, solveStep, tryStep } from '../support/learning.js';

const sans = ({ plies }) => plies.map(({ san }) => san).join(' ');

test('every step has its words, and its hints solve it by legal moves', async () => {
  const pupil = await site.guest();
  const { lessons, next } = await site.client().get('/course');
  expect(next).toBe('rook');
  expect(lessons.map(({ id }) => id)).toEqual(Object.keys(names.lessons));
  await Promise.all(
    lessons.map(async ({ id, steps }) => {
      expect(Object.keys(words[id]), id).toEqual(steps.map((_, index) => String(index + 1)));
      for (let step = 1; step <= steps.length; step++) {
        const { solved, fewest, moves, start_fen, plies } = await solveStep(pupil, id, step);
        expect(solved, `${id} ${step}`).toBe(true);
        if (fewest) expect(moves).toHaveLength(fewest);
        else plies.reduce((fen, { san }) => new Chess(fen).move(san).after, start_fen);
      }
    }),
  );
  expect((await pupil.get('/course')).next).toBeNull();
});

test.each([
  ['check', 3, (chess) => chess.inCheck()],
  ['mate', 3, (chess) => chess.isCheckmate()],
  ['stalemate', 1, (chess) => chess.isStalemate()],
])('%s %i takes every move that does it, and no other', async (lesson, step, does) => {
  const pupil = await site.guest();
  for (const { uci, fen } of (await tryStep(pupil, lesson, step)).legal_plies)
    expect((await tryStep(pupil, lesson, step, { moves: [uci] })).solved, uci).toBe(does(new Chess(fen)));
});

test.each([
  ['mate', 3, 'a7d7', 'escapes', 'Qd7+ Kf8'],
  ['stalemate', 2, 'g1g6', 'stalemate', 'Qg6'],
  ['hanging', 1, 'd1d5', 'taken', 'Qxd5 cxd5'],
  ['hanging', 2, 'h2h3', 'taken', 'd6 h3 dxe5'],
  ['promotion', 1, 'e7e8n', 'other', 'e8=N'],
  ['knight', 3, 'c2c3', 'wrong_piece', 'c3'],
  ['pawn', 3, 'e3e4', 'stuck', 'e4'],
])('a wrong move in %s %i, %s, is told why', async (lesson, step, move, slip, line) => {
  const pupil = await site.guest();
  const tried = await tryStep(pupil, lesson, step, { moves: [move] });
  expect([tried.slip, sans(tried), tried.solved, tried.legal_plies]).toEqual([slip, line, false, []]);
  expect((await pupil.get('/course')).lessons.flatMap(({ steps }) => steps)).not.toContain(true);
});

test('a move that cannot be played, and a step that is not there, are refused', async () => {
  const pupil = await site.guest();
  const ask = (lesson, step, moves) => refusal(tryStep(pupil, lesson, step, { moves }));
  expect(await ask('rook', 3, ['c2c7'])).toBe('422 move_wrong_shape');
  expect(await ask('rook', 1, ['up'])).toBe('400 move_malformed');
  expect(await ask('castling', 3, ['e1g1'])).toBe('422 move_castling_check');
  expect(await ask('rook', 1, Array(101).fill('e2e3'))).toMatch(/^4(00|13)/);
  for (const step of [5, 2 ** 40]) expect(await ask('rook', step)).toBe('404 no_such_step');
  expect(await ask('dragon', 1)).toBe('404 no_such_step');
});

test('what a guest has learnt joins what the member has, and is theirs to download', async () => {
  const [guest, member] = await Promise.all([site.guest(), site.user()]);
  await solveStep(guest, 'pin', 1);
  await solveStep(member, 'pin', 2);
  await playEnding(guest, 'rook-finish', 'h1a1 a1a8');
  await playEnding(member, 'rook-finish');
  await guest.post('/sessions', { username: member.username, password: PASSWORD });
  await member.post('/account/guest-games', { bring: true });
  const { course_progress, ending_progress } = await member.get('/account/export');
  expect(course_progress).toMatchObject([{ lesson: 'pin', finished_at: expect.any(String) }]);
  expect(ending_progress).toMatchObject([{ ending: 'rook-finish', round: 1 }]);
});

test('lessons count as homework whenever they were done, and endings once they have been set', async () => {
  const group = await classOf(site, 2);
  const { leader, pupils } = group;
  const [keen, idle] = pupils;
  await finishLesson(keen, 'pin');
  await playEnding(keen, 'rook-finish', 'h1a1 a1a8');
  const course = await setHomework(group, { course: { lessons: ['pin', 'en-passant'] } });
  const endings = await setHomework(group, { endings: { ids: ['rook-finish', 'stamma'] } });
  const done = await setHomework(group, { course: { lessons: ['pin'] } });
  const mine = async (pupil) =>
    (await pupil.get('/assignments')).assignments
      .sort((one, other) => one.id - other.id)
      .map(({ state, done: count, solved }) => `${state} ${count} ${solved}`);
  expect(await mine(keen)).toEqual(['begun 1 0', 'new 0 0', 'done 1 0']);

  await tryStep(keen, 'en-passant', 1, { moves: ['e5d6'] });
  await tryStep(keen, 'en-passant', 2, { moves: ['f5g6'] });
  await playEnding(keen, 'rook-finish', 'h1a1 a1a8');
  await playEnding(keen, 'stamma', 'd3b4');
  await keen.post('/endings/stamma/back');
  await playEnding(keen, 'stamma', 'd2c2 d3c1 c1b3');
  expect(await mine(keen)).toEqual(['done 2 1', 'done 2 1', 'done 1 0']);
  expect(await mine(idle)).toEqual(['new 0 0', 'new 0 0', 'new 0 0']);
  const notices = async (pupil) => JSON.stringify(await pupil.get('/notices'));
  for (const id of [course, endings, done]) {
    expect(await notices(idle)).toContain(`/homework/${id}"`);
    expect(await notices(keen)).not.toContain(`/homework/${id}"`);
  }

  expect((await leader.get(`/assignments/${endings}/marks`)).items).toEqual([
    { id: 'rook-finish', done: 1, solved: 1 },
    { id: 'stamma', done: 1, solved: 0 },
  ]);
  const { items } = await leader.get(`/assignments/${course}/marks/${keen.id}`);
  expect(items.map(({ id, outcome }) => `${id} ${outcome}`)).toEqual(['pin helped', 'en-passant solved']);
  const { text } = await leader.request('GET', `/assignments/${endings}/csv`);
  expect(text).toContain('"stamma","2","","helped"');

  const whole = await setHomework(group, { course: {} });
  expect((await idle.post(`/assignments/${whole}/next`, {})).assignment).toMatchObject({
    state: 'begun',
    size: Object.keys(words).length,
  });
  const set = (work) => refusal(setHomework(group, work));
  expect(await set({ course: { lessons: ['lucena'] } })).toBe('400 no_such_item');
  expect(await set({ endings: { ids: ['lucena', 'lucena'] } })).toBe('400 bad_field');
  expect(await set({ endings: { ids: [] } })).toBe('422 no_tasks');
});
