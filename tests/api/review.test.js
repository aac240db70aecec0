import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { site, until } from '../support/index.js';
import { FOOLS_MATE, localGame, reviewOf, roomGame } from '../support/play.js';
import { pupilsOf } from '../support/pupils.js';
import { storeGames } from '../support/stored-games.js';

const SCHOLAR = 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#';
const refusal = async (client, method, id, body) => {
  const reply = await client.request(method, `/games/${id}/review`, body);
  return [reply.status, reply.body.error?.code];
};

test('a review is pushed as it goes, stored by move, and not made twice', async () => {
  const player = await site.guest();
  const [id] = await storeGames(site, player, [SCHOLAR]);
  expect(await player.get(`/games/${id}/review`)).toEqual({ status: 'none' });
  const live = await player.live();
  const review = await reviewOf(player, { id });
  await live.next(({ type, status }) => type === 'review' && status === 'done');
  live.close();
  expect(live.messages).toContainEqual(
    expect.objectContaining({ game_id: id, status: 'running', changed: true }),
  );

  expect(review).toMatchObject({
    provisional: false,
    effort: 'quick',
    engine: expect.stringMatching(/^Stockfish/),
  });
  expect(review.moves[5]).toMatchObject({ san: 'Nf6', label: 'blunder' });
  expect(review.moves[5].reasons[0].code).toBe('allows_mate');
  expect(review.accuracy.white).toBeGreaterThan(review.accuracy.black);
  expect(await player.post(`/games/${id}/review`)).toEqual(review);

  const rows = await site.rows(`SELECT * FROM review_moves WHERE game_id = ${id} ORDER BY ply`);
  expect(rows.map((row) => [row.label, row.loss, row.best])).toEqual(
    review.moves.map((move) => [move.label, move.loss, move.best]),
  );
  expect(rows[5]).toMatchObject({ seat: 1, reason: 'allows_mate', move: 'g8f6' });
  expect(rows[5].win_before).toBeCloseTo(100 - review.moves[4].score.win, 1);
  const [stored] = await site.rows(`SELECT accuracy, phase_accuracy FROM reviews WHERE game_id = ${id}`);
  expect(stored.accuracy).toEqual([review.accuracy.white, review.accuracy.black]);
  expect(stored.phase_accuracy[1]).toEqual([expect.closeTo(review.accuracy.black, 0), null, null]);
});

test("another game's searches of the opening are reused, and change nothing but the nodes", async () => {
  const player = await site.guest();
  const [first, second] = await storeGames(site, player, [SCHOLAR, SCHOLAR]);
  const original = await reviewOf(player, { id: first });
  const repeated = await reviewOf(player, { id: second });
  expect(repeated.moves).toEqual(original.moves);
  expect(repeated.nodes).toBeLessThan(SCHOLAR.split(' ').length * 10_000);
});

test("a private game's review is its owner's; anyone may read a public one", async () => {
  const [owner, stranger] = await Promise.all([site.guest(), site.guest()]);
  const [hidden] = await storeGames(site, owner, [SCHOLAR]);
  const [open] = await storeGames(site, owner, [SCHOLAR], { isPublic: true });
  for (const method of ['GET', 'POST', 'DELETE']) {
    expect((await refusal(stranger, method, hidden))[0]).toBe(404);
  }
  expect((await refusal(site.client(), 'POST', open, {}))[0]).toBe(401);
  await reviewOf(stranger, { id: open });
  expect((await site.client().get(`/games/${open}/review`)).status).toBe('done');
});

test('a game that is unfinished or empty, or a wrong effort, is refused with the cause', async () => {
  const player = await site.guest();
  const { id } = await localGame(player);
  expect(await refusal(player, 'POST', id, {})).toEqual([422, 'review_unfinished']);
  expect((await refusal(player, 'POST', id, { effort: 'utmost' }))[0]).toBe(400);
  const [empty] = await storeGames(site, player, ['e4']);
  await site.sql(`UPDATE games SET moves = '', ply_count = 0 WHERE id = ${empty}`);
  expect(await refusal(player, 'POST', empty, {})).toEqual([422, 'review_no_moves']);
  expect(await player.get(`/games/${id}/review`)).toEqual({ status: 'none' });
});

test('a player in a live game against a person gets no review', async () => {
  const [player, opponent] = await Promise.all([site.guest(), site.guest()]);
  const earlier = await localGame(player, FOOLS_MATE);
  await roomGame(player, opponent, { clock: { initial: 600, increment: 0 } });
  expect((await refusal(player, 'GET', earlier.id))[0]).toBe(403);
  expect((await refusal(player, 'POST', earlier.id, {}))[0]).toBe(403);
});

test('the queue and its actions are for admins', async () => {
  const guest = await site.guest();
  const routes = [
    ['GET', '/admin/queue'],
    ['GET', '/admin/metrics'],
    ['POST', '/admin/queue/bulk/pause'],
    ['POST', '/admin/queue/bulk/resume'],
    ['POST', '/admin/jobs/1/retry'],
    ['DELETE', '/admin/jobs/1'],
  ];
  for (const [method, path] of routes) expect((await guest.request(method, path)).status).toBe(403);
});

test('the annotated PGN marks the blunder and gives a better line, and a link shares it until withdrawn', async () => {
  const player = await site.guest();
  const [id] = await storeGames(site, player, [SCHOLAR]);
  const path = `/games/${id}/review`;
  expect((await player.request('GET', `${path}/pgn`)).status).toBe(409);
  await reviewOf(player, { id });
  const pgn = await player.get(`${path}/pgn`);
  expect(pgn).toMatch(/Nf6(\?\?|\s\$4)[^]*%eval[^]*\(\s?3\.\.\./);
  const chess = new Chess();
  chess.loadPgn(pgn);
  expect(chess.history().join(' ')).toBe(SCHOLAR);

  const { token } = await player.put(`${path}/share`);
  const shared = () => site.client().request('GET', `/shared-reviews/${token}/pgn`);
  expect((await shared()).text).toBe(pgn);
  await player.delete(`${path}/share`);
  expect((await shared()).status).toBe(404);
});

test('a stored review that praised a move which passed over mate is made again', async () => {
  const player = await site.guest();
  const [id] = await storeGames(site, player, ['f3 e5 g4 a6']);
  await reviewOf(player, { id });
  await site.sql(`
    UPDATE reviews SET body = jsonb_set(body::jsonb, '{moves,3}',
      body::jsonb #> '{moves,3}' || '{"label": "precise", "reasons": []}')::json WHERE game_id = ${id};
    INSERT INTO jobs (kind, class, turn, payload) VALUES ('review_check', 4, 1, '{"after": ${id - 1}}')`);
  const reason = await until(async () => (await player.get(`/games/${id}/review`)).moves[3].reasons[0]);
  expect(reason.code).toBe('misses_mate');
});

test('an error says what players of my rating do there, and how it is answered', async () => {
  const player = await site.guest();
  const [rated, unrated] = await storeGames(site, player, [SCHOLAR, SCHOLAR]);
  await site.sql(`UPDATE games SET white_rating = 2300, black_rating = 812 WHERE id = ${rated}`);
  await site.sql(`UPDATE games SET white_rating = 2300 WHERE id = ${unrated}`);
  const [weak, strong] = await Promise.all(
    [rated, unrated].map(async (id) => (await reviewOf(player, { id })).moves[5]),
  );
  expect(weak.peers).toMatchObject({ rating: 800, assumed: false });
  expect(strong.peers).toMatchObject({ rating: 2300, assumed: true });
  expect(weak.peers.play).toBeGreaterThan(strong.peers.play);
  expect(strong.peers.find).toBeGreaterThan(0.5);
  expect(weak.peers.find + weak.peers.play).toBeLessThanOrEqual(1);
  expect(weak.refutation.san).toEqual(['Nf6', 'Qxf7#']);
  expect(weak.reasons[0].slip).toBe('threat');
  const [row] = await site.rows(`SELECT find_chance FROM review_moves WHERE game_id = ${rated} AND ply = 5`);
  expect(row.find_chance).toBeCloseTo(weak.peers.find);
});

test('a review of the first edition gains its reasons when opened, and keeps its labels', async () => {
  const player = await site.guest();
  const [id] = await storeGames(site, player, ['e4 e5 Nf3 Nc6 Bb5 a6 O-O h6 Ba4 b5 d3']);
  const made = await reviewOf(player, { id });
  const { status, provisional, edition, ...old } = structuredClone(made);
  for (const move of old.moves) {
    Object.assign(move, { reasons: [], peers: undefined, refutation: undefined });
  }
  await site.sql(`UPDATE reviews SET body = '${JSON.stringify(old)}' WHERE game_id = ${id};
    UPDATE review_moves SET reason = 'better_line', find_chance = NULL WHERE game_id = ${id}`);
  const stored = () =>
    site.rows(`SELECT finished_at, reason FROM reviews JOIN review_moves USING (game_id)
    WHERE game_id = ${id} AND ply = 10`);
  const [{ finished_at }] = await stored();

  expect(await player.get(`/games/${id}/review`)).toMatchObject({ status, provisional, explaining: true });
  const fresh = await until(async () => {
    const review = await player.get(`/games/${id}/review`);
    return !review.explaining && review;
  });
  expect(fresh.edition).toBe(edition);
  const verdicts = ({ moves }) => moves.map(({ label, loss, best, score }) => [label, loss, best, score]);
  expect(verdicts(fresh)).toEqual(verdicts(made));
  expect(fresh.moves[10]).toMatchObject({ refutation: expect.anything(), peers: { rating: 1500 } });
  expect(fresh.moves[10].reasons[0].san).toEqual(['d3', 'bxa4']);
  expect(await stored()).toEqual([{ finished_at, reason: 'ignores_threat' }]);
});

test('a link to a protected account’s review opens for a classmate, and for no outsider', async () => {
  const [pupil, classmate] = await pupilsOf(site, 2);
  const [id] = await storeGames(site, pupil, [SCHOLAR]);
  await reviewOf(pupil, { id });
  const { token, restricted } = await pupil.put(`/games/${id}/review/share`);
  expect(restricted).toBe(true);
  for (const path of [`/shared-reviews/${token}`, `/shared-reviews/${token}/pgn`]) {
    expect((await classmate.request('GET', path)).status).toBe(200);
    expect((await site.client().request('GET', path)).status).toBe(404);
  }
});
