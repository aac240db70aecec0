import { expect, test } from 'vitest';
import { refusal, site } from '../support/index.js';
import { FOOLS_MATE, move, roomGame } from '../support/play.js';
import { repertoireOf } from '../support/repertoires.js';

const estimate = (client, body) => client.post('/explorer/estimate', body);
const chanceOf = ({ moves }, san) => moves.find((each) => each.san === san)?.chance ?? 0;

test('a visitor sees what people play, and stronger people play otherwise', async () => {
  const [weak, strong] = await Promise.all(
    [800, 2200].map((rating) => estimate(site.client(), { moves: ['e2e4'], rating })),
  );
  expect(weak.moves[0]).toMatchObject({ uci: 'e7e5', san: 'e5' });
  expect(chanceOf(strong, 'c5')).toBeGreaterThan(2 * chanceOf(weak, 'c5'));
  const chances = weak.moves.map(({ chance }) => chance);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  expect(chances.reduce((sum, chance) => sum + chance)).toBeGreaterThan(0.85);
});

test('the rating is mine unless I give one, within what the model knows', async () => {
  const me = await site.guest();
  expect((await estimate(me, {})).rating).toBe(1500);
  await site.sql(`UPDATE users SET settings = '{"level":"strong"}' WHERE id = ${me.id}`);
  expect((await estimate(me, {})).rating).toBe(1900);
  expect((await estimate(me, { rating: 3900 })).rating).toBe(2600);
});

test('a finished line has no moves, Chess960 has some, and what makes no sense is refused', async () => {
  const client = site.client();
  expect((await estimate(client, { moves: FOOLS_MATE })).moves).toEqual([]);
  const fen = 'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1';
  expect((await estimate(client, { variant: 'chess960', fen })).moves.length).toBeGreaterThan(3);
  expect(await refusal(estimate(client, { variant: 'line' }))).toBe('422 estimate_variant');
  expect(await refusal(estimate(client, { moves: ['e2e5'] }))).toMatch(/^422/);
  expect(await refusal(estimate(client, { rating: 0 }))).toMatch(/^400/);
});

test('a repertoire’s gaps need no games, and answering the commonest covers more', async () => {
  const me = await site.guest();
  // No collection of another test begins so.
  const id = await repertoireOf(me, 'white', '1. d3 e5 2. g3');
  const before = await me.get(`/studies/${id}/gaps`);
  expect(before).toMatchObject({ own_games: 0, estimated_at: 1500 });
  const [{ line, share }] = before.gaps;
  expect(line.sans).toEqual(['d3', 'd5']);
  await me.post(`/studies/${id}/repertoire/lines`, { moves: [...line.moves, 'g2g3'] });
  expect((await me.get(`/studies/${id}/gaps`)).covered).toBeCloseTo(before.covered + share, 3);
});

test('the model keeps quiet for someone who is playing, and for all near a rated game', async () => {
  const players = await Promise.all([site.user(), site.user()]);
  const moves = ['a2a3', 'h7h6', 'a1a2', 'h8h7', 'b2b3', 'g7g6', 'a2b2'];
  const movetext = '1. a3 h6 2. Ra2 Rh7 3. b3 g6 4. Rb2';
  const friend = await site.guest();
  const ids = await Promise.all(
    [players[0], friend].map((client) => repertoireOf(client, 'white', movetext)),
  );
  let game = await roomGame(...players, { rated: true, clock: { initial: 600, increment: 0 } });
  for (const uci of moves) game = await move(players[game.turn], game, uci);

  expect(await refusal(estimate(players[0], {}))).toBe('403 in_live_game');
  expect(await refusal(estimate(site.client(), { moves }))).toBe('403 position_in_play');
  expect(await players[0].get(`/studies/${ids[0]}/gaps`)).toMatchObject({ estimated_at: null, gaps: [] });
  const { gaps, ends } = await friend.get(`/studies/${ids[1]}/gaps`);
  expect([gaps.length > 0, ends]).toEqual([true, []]);
  await players[0].post(`/games/${game.id}/resign`);
  expect(await refusal(estimate(site.client(), { moves }))).toBe('accepted');
});
