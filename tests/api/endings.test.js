import { expect, test } from 'vitest';
import ideas from '../../frontend/src/learn/ideas/locales/en.json';
import names from '../../frontend/src/learn/names/locales/en.json';
import { refusal, site, until } from '../support/index.js';
import { answeredTry, followHints, playEnding } from '../support/learning.js';
import { importPgn, pgnOf, reviewOf, roomGame } from '../support/play.js';

const verdicts = ({ rulings }) => rulings.map(({ verdict }) => verdict).join(' ');
const sans = ({ position }) => position.plies.map(({ san }) => san).join(' ');
const minutesUntilDue = ({ card }) => Math.round((Date.parse(card.due_at) - Date.now()) / 60_000);

test('anyone sees sixty or more endings, each with its name and its idea', async () => {
  const { endings, next } = await site.client().get('/endings');
  const ids = endings.map(({ id }) => id);
  expect(ids.length).toBeGreaterThanOrEqual(60);
  expect([Object.keys(ideas), Object.keys(names.endings), next]).toEqual([ids, ids, ids[0]]);
});

test('a mate is counted down, and one that is found unaided comes back after days', async () => {
  const pupil = await site.guest();
  const slow = await playEnding(pupil, 'rook-finish', 'h1h2');
  expect(slow.rulings).toEqual([{ verdict: 'slower', mate_in: 2 }]);
  await pupil.post('/endings/rook-finish/start', { again: true });
  const won = await playEnding(pupil, 'rook-finish', 'h1a1 a1a8');
  expect([won.state, verdicts(won), sans(won)]).toEqual(['achieved', 'fastest keeps', 'Ra1 Kc8 Ra8#']);
  expect(minutesUntilDue(won)).toBeGreaterThan(47 * 60);
  expect((await pupil.get('/endings')).next).toBe('rook');
  expect(sans(await playEnding(pupil, 'rook-finish'))).toBe('');
});

test('a spoiled ending shows the answer, is taken back, and is graded by its first end alone', async () => {
  const pupil = await site.guest();
  const spoiled = await playEnding(pupil, 'opposition', 'e2e4');
  expect([spoiled.state, verdicts(spoiled), sans(spoiled)]).toEqual(['spoiled', 'spoils', 'e4 Kxe4']);
  const more = pupil.post('/endings/opposition/moves', { ply: 2, move: 'f2e2' });
  expect(await refusal(more)).toBe('409 ending_moved_on');
  expect(sans(await pupil.post('/endings/opposition/back'))).toBe('');
  expect(verdicts(await playEnding(pupil, 'opposition', 'f2e3'))).toBe('only');
  const won = await followHints(pupil, 'opposition');
  expect([won.state, sans(won)]).toEqual(['achieved', expect.stringMatching(/e8=Q\+? K\w+$/)]);
  expect(minutesUntilDue(won)).toBeLessThanOrEqual(10);

  await site.sql(`UPDATE ending_progress SET due_at = now() WHERE user_id = ${pupil.id}`);
  expect((await pupil.get('/endings')).next).toBe('opposition');
  await pupil.delete('/endings/opposition');
  expect((await pupil.get('/endings')).next).toBe('spare-move');
});

test.each([
  ['queen-finish', 'b5b6', 'spoiled', 'stalemate'],
  ['straight-back', 'e7d8', 'spoiled', null],
  ['straight-back', 'e7e8 e8d8 d8e8', 'achieved', 'stalemate'],
  ['vancura', 'f6f1', 'spoiled', null],
  ['rook-skewer', 'g2f3', 'spoiled', null],
  ['rook-skewer', 'a8h8 h8h7 h7a7', 'achieved', null],
])('%s after %s is %s', async (id, moves, state, ending) => {
  expect(await playEnding(await site.guest(), id, moves)).toMatchObject({ state, position: { ending } });
});

test('a move that is sent twice counts once, and a stale or illegal one is refused', async () => {
  const pupil = await site.guest();
  const send = (ply, move, id = 'rook') => refusal(pupil.post(`/endings/${id}/moves`, { ply, move }));
  expect(await Promise.all([send(0, 'a1a4'), send(0, 'a1a4')])).toEqual(['accepted', 'accepted']);
  expect((await answeredTry(pupil, 'rook')).position.plies).toHaveLength(2);
  expect(await send(0, 'a1a5')).toBe('409 ending_moved_on');
  expect(await send(2, 'a4b5')).toBe('422 move_wrong_shape');
  for (const id of ['none', '%ff', 'game-1']) expect(await send(0, 'a1a4', id)).toMatch(/^40[04]/);
});

test('nobody is helped during their own live game, or at the position of a rated one', async () => {
  const [white, black, stranger] = await Promise.all([site.guest(), site.guest(), site.guest()]);
  const { card } = await playEnding(stranger, 'queen');
  const game = await roomGame(white, black, { rated: true, clock: { initial: 600, increment: 0 } });
  expect(await refusal(playEnding(white, 'rook'))).toBe('403 in_live_game');
  await site.sql(`UPDATE games SET start_fen = '${card.fen}', version = version + 1 WHERE id = ${game.id}`);
  const first = { ply: 0, move: 'd1d3' };
  await white.post(`/games/${game.id}/moves`, first);
  for (const ask of ['hint', 'moves'])
    expect(await refusal(stranger.post(`/endings/queen/${ask}`, first))).toBe('403 position_in_play');
  await black.post(`/games/${game.id}/moves`, { ply: 1, move: 'e5e6' });
  await white.post(`/games/${game.id}/resign`);
  expect((await playEnding(stranger, 'queen', first.move)).rulings).toHaveLength(1);
});

test('an ending that I spoiled in a reviewed game joins mine alone, until I remove it', async () => {
  const [player, other] = await Promise.all([site.user(), site.guest()]);
  const fen = '8/4pk2/8/8/4K3/8/8/8 b - - 0 50';
  await importPgn(
    player,
    pgnOf('50... e6 51. Ke5 Ke7 1/2-1/2', { Black: player.username, SetUp: 1, FEN: fen }),
  );
  const [game] = (await player.get('/games')).games;
  await reviewOf(player, game);
  const own = async (client) => (await client.get('/endings')).endings.filter(({ source }) => source);
  const card = await until(async () => (await own(player))[0]);
  expect(card).toMatchObject({ fen, goal: 'win', source: { game_id: game.id, ply: 0, san: 'e6' } });
  expect((await player.get('/endings')).next).toBe(card.id);
  expect(await refusal(playEnding(other, card.id))).toBe('404 no_such_ending');
  expect((await playEnding(player, card.id, 'e7e6')).state).toBe('spoiled');
  await player.delete(`/endings/${card.id}`);
  expect(await own(player)).toEqual([]);
});

test(
  'the defender does not cut a lesson short by queening where it is taken',
  { tags: ['slow'] },
  async () => {
    const { position } = await followHints(await site.guest(), 'queen-pawn');
    expect(
      position.plies.filter(({ san }, ply) => ply % 2 === 0 && san.startsWith('K')).length,
    ).toBeGreaterThan(2);
  },
);

test.for(['lucena', 'philidor', 'bishop-knight-edge'])(
  'the hints see %s through',
  { tags: ['slow'] },
  async (id) => expect((await followHints(await site.guest(), id)).state).toBe('achieved'),
);
