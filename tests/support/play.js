// The few steps of play that tests of other things need.
import { until } from './until.js';

export const FOOLS_MATE = ['f2f3', 'e7e5', 'g2g4', 'd8h4'];

export const move = (client, game, uci = game.legal[0]) =>
  client.post(`/games/${game.id}/moves`, { ply: game.moves.length, move: uci });

export async function startBotGame(client, options = {}) {
  const { bots } = await client.get('/bots');
  return client.post('/games', { opponent: { bot: bots[0].id }, color: 'white', ...options });
}

/** A game on one device, after `moves`. */
export async function localGame(client, moves = []) {
  let game = await client.post('/games', { opponent: { local: true }, color: 'white' });
  for (const uci of moves) game = await move(client, game, uci);
  return game;
}

/** A game between two people, ready for White's first move. */
export async function roomGame(white, black, options = {}) {
  const { code } = await white.post('/rooms', { color: 'white', ...options });
  return black.post(`/rooms/${code}/join`);
}

export function gameAtPly(client, { id }, ply) {
  return until(async () => {
    const game = await client.get(`/games/${id}`);
    return game.moves.length >= ply && game;
  });
}

export async function reviewOf(client, { id }) {
  await client.post(`/games/${id}/review`, { effort: 'quick' });
  return until(async () => {
    const review = await client.get(`/games/${id}/review`);
    return review.status === 'done' && review;
  });
}
