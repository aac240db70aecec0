// Runs calibration.c. CALIBRATION_MOVES sets how many moves stand behind each figure.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';

const CACHE = 'build/calibration';

export const MOVES = Number(process.env.CALIBRATION_MOVES ?? 2500);

/** `rating` is for Starling alone. */
export function compare({ bot, rating = 0, games, moves = MOVES, ownMoves = 0 }) {
  console.error(`${bot} ${rating || ''}…`);
  mkdirSync(CACHE, { recursive: true });
  const args = [bot, rating, games, CACHE, moves, ownMoves].map(String);
  return JSON.parse(execFileSync('build/tests/bench/calibration', args, { encoding: 'utf8' }));
}

export const rounded = (value) => Math.round(100 * value) / 100;
