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

/** Sends a whole file as an import, and gives the batch once it has stopped. */
export async function importPgn(client, text, options = {}) {
  const bytes = Buffer.from(text);
  const { id } = await client.post('/imports', { file_name: 'games.pgn', size: bytes.length, ...options });
  for (let offset = 0; offset < bytes.length; offset += 2 ** 21)
    await client.put(`/imports/${id}/file?offset=${offset}`, bytes.subarray(offset, offset + 2 ** 21));
  return settledImport(client, id);
}

export function settledImport(client, id) {
  return until(async () => {
    const batch = await client.get(`/imports/${id}`);
    return !['queued', 'running', 'undoing'].includes(batch.status) && batch;
  });
}

export const pgnOf = (moves, tags = {}) =>
  Object.entries({ Event: 'Club night', White: 'A', Black: 'B', Result: moves.split(' ').at(-1), ...tags })
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('') + `\n${moves}\n\n`;
