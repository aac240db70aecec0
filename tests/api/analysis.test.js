import { expect, test } from 'vitest';
import { refusal, site, until } from '../support/index.js';
import { FOOLS_MATE, importPgn, localGame, reviewOf } from '../support/play.js';

test('three engine lines deepen, and stop when nobody asks', async () => {
  const client = await site.guest();
  const ask = () => client.post('/engine-lines', { moves: ['e2e4', 'c7c5', 'b2b4'], lines: 3 });
  const deeperThan = (depth) =>
    until(async () => {
      const answer = await ask();
      return answer.depth > depth && answer;
    });
  const answer = await deeperThan((await deeperThan(0)).depth);
  expect(new Set(answer.lines.map(({ san }) => san[0])).size).toBe(3);
  await client.delete(`/engine-lines/${answer.id}`);
  await until(async () => (await site.sql(`SELECT count(*) FROM jobs WHERE user_id = ${client.id}`)) === '0');
});

test('a tried move within two points is accepted, and a blunder is explained', async () => {
  const client = await site.guest();
  const verdict = (move) =>
    until(
      async () =>
        (await client.post('/trials', { moves: FOOLS_MATE.slice(0, 2), move, best: 'b1c3' })).verdict,
    );
  expect((await verdict('b1c3')).accepted).toBe(true);
  const { accepted, reasons } = await verdict('g2g4');
  expect([accepted, reasons[0].code]).toEqual([false, 'allows_mate']);
});

test('a saved variation never overwrites the game, and bad PGN is refused with its place', async () => {
  const client = await site.guest();
  const game = await localGame(client, FOOLS_MATE);
  const tree = await client.post('/analysis/tree', { pgn: '1. f3 e5 2. g4 (2. e4 {safe}) Qh4# 0-1' });
  const nodes = tree.nodes.map(({ ply, ...node }) => ({ ...node, move: ply.uci }));
  expect(await client.post('/analyses', { ...tree, nodes, game: game.id })).toEqual({ game: game.id });
  expect((await client.get(`/games/${game.id}/analysis`)).nodes).toContainEqual(
    expect.objectContaining({ comment: 'safe' }),
  );
  expect((await client.get(`/games/${game.id}`)).moves).toEqual(FOOLS_MATE);
  await expect(client.post('/analysis/tree', { pgn: '1. e4 e5\n2. Ke3' })).rejects.toThrow(/2[^]*Ke3/);
  const faulty = await client.post('/analysis/tree', { pgn: '1. e4 e5 2. Nf3 (2. Nf4 d6) Nc6 *' });
  expect([tree.faults, faulty.faults.map(({ move }) => move)]).toEqual([[], ['2. Nf4']]);
});

test('a review is shared only by its link, and exports as PGN that imports again', async () => {
  const [client, other] = await Promise.all([site.guest(), site.guest()]);
  const game = await localGame(client, FOOLS_MATE);
  await reviewOf(client, game);
  const path = `/games/${game.id}/review`;
  expect(await client.get(`${path}/share`)).toEqual({ token: null, restricted: false });
  const { token } = await client.put(`${path}/share`);
  expect((await site.client().get(`/shared-reviews/${token}`)).review.moves[2].label).toBe('blunder');
  const pgn = await client.get(`${path}/pgn`);
  expect(pgn).toMatch(/g4 ?(\?\?|\$4)/);
  expect(await importPgn(other, pgn)).toMatchObject({ imported: 1 });
  await client.delete(`${path}/share`);
  expect(await refusal(other.get(`/shared-reviews/${token}`))).toMatch(/^404/);
});
