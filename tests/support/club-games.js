import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, dataFile, firstGames, scratchFolder } from './index.js';

export const CLUB_GAMES = dataFile('games.pgn');
/** The reasons were tuned on games before this one. */
const FIRST_GAME = 5000;

/** Games between players rated 1000 to 2000, of 15 to `longest` moves. */
export function clubGames(count, longest = 60) {
  const isClub = (pgn) =>
    [...pgn.matchAll(/Elo "(\d+)"/g)].filter(([, rating]) => rating >= 1000 && rating <= 2000).length === 2;
  return firstGames(CLUB_GAMES, FIRST_GAME + 20 * count)
    .slice(FIRST_GAME)
    .filter((pgn) => isClub(pgn) && !pgn.includes('[FEN'))
    .filter((pgn) => pgn.includes(' 15. ') && !pgn.includes(` ${longest + 1}. `))
    .slice(0, count);
}

export async function reviewGames(games, effort, options) {
  const { stdout } = await scratchFolder((folder) => {
    writeFileSync(join(folder, 'games.pgn'), games.join(''));
    return cli(['review', join(folder, 'games.pgn'), '--effort', effort, '--json'], {
      check: true,
      ...options,
    });
  });
  return stdout.trim().split('\n').map(JSON.parse);
}
