// How often the model of human play names the move that was played, on games that it was neither fitted nor chosen on.
// HUMAN_SAMPLE=4 asks about every fourth move, and FLIGHTSQUARE_STOCKFISH names another engine.

import { dataFile } from '../support/index.js';
import { run } from '../support/programs.js';
import { percentile, report } from './measure.js';

const ENGINE = process.env.FLIGHTSQUARE_STOCKFISH ?? 'stockfish';
const SAMPLE = Number(process.env.HUMAN_SAMPLE ?? 1);
const BANDS = [0, 1200, 1400, 1600, 1800, 2000, 2200, 2400, Infinity];
const GIVEN = [0, 0.02, 0.05, 0.15, 0.25, 0.35, 0.5, 0.7, 0.9, 1.01];

const mean = (items, of) => items.reduce((sum, item) => sum + of(item), 0) / items.length;
const percent = (items, of) => Number((100 * mean(items, of)).toFixed(1));
const ranges = (edges) => edges.slice(1).map((high, index) => [edges[index], high]);

async function ask(path, half) {
  const share = [2 * SAMPLE, half * SAMPLE].map(String);
  const { stdout } = await run('build/tests/bench/human', [path, ENGINE, ...share], { check: true });
  return stdout.trim().split('\n').map(JSON.parse);
}

const summary = (rows) => ({
  moves: rows.length,
  'model %': percent(rows, (row) => row.played === 0),
  'log loss': Number(mean(rows, (row) => -Math.log(row.chances[row.played])).toFixed(3)),
  'instinct alone %': percent(rows, (row) => row.instinct),
  'Stockfish, depth 1 %': percent(rows, (row) => row.engine),
});

function showCalibration(rows) {
  const moves = rows.flatMap((row) => row.chances.map((chance, index) => [chance, index === row.played]));
  const table = ranges(GIVEN).map(([low, high]) => {
    const within = moves.filter(([chance]) => chance >= low && chance < high);
    const [given, played] = [0, 1].map((field) => percent(within, (move) => move[field]));
    return [`from ${low}`, { moves: within.length, 'given %': given, 'played %': played }];
  });
  console.table(Object.fromEntries(table));
}

async function measure(path) {
  const rows = (await Promise.all([ask(path, 0), ask(path, 1)])).flat();
  const bands = ranges(BANDS).map(([low, high]) => [
    low ? `from ${low}` : `under ${high}`,
    summary(rows.filter(({ rating }) => rating >= low && rating < high)),
  ]);
  console.table({ ...Object.fromEntries(bands), all: summary(rows) });
  showCalibration(rows);
  const [times, nodes] = ['ms', 'nodes'].map((field) => rows.map((row) => row[field]));
  report('Moves matched', summary(rows)['model %'], '%', '51, aim 55');
  report('Processor time for a position, median', percentile(times, 0.5), 'ms');
  report('At p99', percentile(times, 0.99), 'ms', 'under 30');
  report('The most nodes for a position', percentile(nodes, 1), 'nodes', 'under 15,000');
}

const path = dataFile('humans/test.pgn.gz');
if (path) await measure(path);
else console.log('The model of human play: skipped, as humans/test.pgn.gz is absent.');
