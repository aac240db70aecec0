// Precision and recall of `puzzles motifs` against the themes of the Lichess puzzles, which it is not shown.
// The definitions are adjusted on the even rows only, so the odd rows tell how it does on unseen puzzles.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dataFile, RELEASE_PROGRAM } from '../support/index.js';
import {
  blindPuzzles,
  scoreTheme,
  TARGET_PRECISION,
  TARGET_RECALL,
  TARGET_THEMES,
} from '../support/motif-scores.js';

const HALVES = { tuning: 0, 'held-out': 1 };
const half = process.env.MOTIFS_HALF ?? 'held-out';

function measure(path) {
  const { themes, blinded } = blindPuzzles(readFileSync(path, 'utf8'));
  const started = performance.now();
  const output = execFileSync(RELEASE_PROGRAM, ['puzzles', 'motifs', '-'], {
    input: blinded,
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - started) / 1000;
  const found = output
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).motifs);

  const chosen = (rows) => rows.filter((_, row) => row % 2 === HALVES[half]);
  const names = new Set([...TARGET_THEMES, ...found.flat().sort()]);
  console.log(`Motifs of ${chosen(found).length} ${half} puzzles; the first six must reach`);
  console.log(`${TARGET_PRECISION}% precision and ${TARGET_RECALL}% recall.`);
  console.table(
    Object.fromEntries([...names].map((name) => [name, scoreTheme(name, chosen(themes), chosen(found))])),
  );
  console.log(`${Math.round(found.length / seconds)} puzzles a second.`);
}

const path = dataFile('puzzles.csv');
if (path) measure(path);
else console.log('Motifs: skipped, as puzzles.csv is absent.');
