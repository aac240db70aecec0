// The error of `puzzles rate` on Lichess puzzles that it was not fitted to, what data/puzzles.csv holds, and how many of a
// sample of those stand up to a deep search. PUZZLE_SAMPLE sets how many, and PUZZLE_NODES the search for each move.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { dataFile, RELEASE_PROGRAM } from '../support/index.js';
import { seeded } from '../support/random.js';
import { report } from './measure.js';
import { openJudge } from './soundness.js';

/** As in model/puzzle_ratings.py. */
const HELD_OUT = 8;
const SAMPLE = Number(process.env.PUZZLE_SAMPLE ?? 200);
const NODES = Number(process.env.PUZZLE_NODES ?? 500_000);

function read(path) {
  const rows = readFileSync(path, 'utf8').trim().split('\n').slice(1);
  return rows
    .map((row) => row.split(','))
    .map(([id, fen, moves, rating, , , , themes]) => ({ id, fen, moves, rating: Number(rating), themes }));
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const rootMeanSquare = (errors) => Math.sqrt(mean(errors.map((error) => error ** 2)));

function measureRatings(path) {
  const puzzles = read(path).filter(({ id }) => crc32(id) % HELD_OUT === 0);
  const input = ['PuzzleId,FEN,Moves', ...puzzles.map(({ id, fen, moves }) => [id, fen, moves].join())].join(
    '\n',
  );
  const lines = execFileSync(RELEASE_PROGRAM, ['puzzles', 'rate', '-'], { input })
    .toString()
    .trim()
    .split('\n');
  const errors = lines.map((line, row) => JSON.parse(line).rating - puzzles[row].rating);
  const middle = mean(puzzles.map(({ rating }) => rating));
  report(`Rating ${puzzles.length} held-out puzzles, RMSE`, rootMeanSquare(errors), 'points', 'under 330');
  report('  of guessing their mean', rootMeanSquare(puzzles.map(({ rating }) => rating - middle)), 'points');
}

function describeStock(stock) {
  const count = (test) => stock.filter(test).length;
  report('Puzzles of a new site', stock.length, '', '5,000');
  report(
    '  under 900',
    count(({ rating }) => rating < 900),
    '',
    '800',
  );
  const tally = (keys) =>
    [...new Set(keys)].map((key) => `${key} ${keys.filter((each) => each === key).length}`).join(', ');
  const bands = stock.map(({ rating }) => rating - (rating % 200)).sort((a, b) => a - b);
  console.log(`  by rating: ${tally(bands)}`);
  console.log(`  by theme: ${tally(stock.flatMap(({ themes }) => themes.split(' ')).sort())}`);
}

async function measureSoundness(stock) {
  const { judge, close } = openJudge(NODES);
  const random = seeded(1);
  const left = [...stock];
  let [sound, wrong] = [0, 0];
  for (let n = 0; n < SAMPLE; n++) {
    const [{ id, fen, moves }] = left.splice(random(left.length), 1);
    const verdict = await judge(fen, moves.split(' '));
    if (verdict !== 'sound') console.error(`${id} is ${verdict}`);
    sound += verdict === 'sound';
    wrong += verdict === 'wrong';
  }
  close();
  report(`Of ${SAMPLE}, at ${NODES} nodes a move: one move alone wins in`, sound, '');
  report('  the solution does not win, or is not the best, in', wrong, '');
}

const path = dataFile('puzzles.csv');
if (path) measureRatings(path);
else console.log('Puzzle ratings: skipped, as puzzles.csv is absent.');
const stock = read('data/puzzles.csv');
describeStock(stock);
await measureSoundness(stock);
