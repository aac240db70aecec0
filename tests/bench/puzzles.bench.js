// Loads the sample's rows over and over under new ids, then selects. PUZZLE_ROWS sets how many.
import { appendFileSync, readFileSync } from 'node:fs';
import { dataFile } from '../support/index.js';
import { seeded } from '../support/random.js';
import { peakMegabytes, percentile, report, seconds, UNCHECKED, withSite } from './measure.js';

const SOURCE = dataFile('puzzles.csv');
const ROWS = Number(process.env.PUZZLE_ROWS ?? 5_000_000);

async function measure(site) {
  const [header, ...rows] = readFileSync(SOURCE, 'utf8').trim().split('\n');
  const file = `${site.state}/puzzles.csv`;
  appendFileSync(file, `${header}\n`);
  for (let copy = 0; copy * rows.length < ROWS; copy++)
    appendFileSync(file, rows.map((row) => `${copy.toString(36).padStart(2, '0')}${row}\n`).join(''));
  let took;
  const peak = await peakMegabytes(
    site,
    async () => (took = await seconds(() => site.cli(['puzzles', 'import', file], { check: true }))),
  );
  report(`Loading ${ROWS} puzzles`, took, 's');
  report('  the largest of our processes', peak, 'MB', 'constant');

  const client = await site.guest(UNCHECKED);
  const { themes } = await client.get('/puzzle-themes');
  const random = seeded(1);
  const times = [];
  for (let n = 0; n < 1000; n++) {
    const query = `difficulty=${['easiest', 'normal', 'hardest'][n % 3]}&theme=${n % 2 ? themes[random(themes.length)] : ''}`;
    let puzzle;
    times.push(await seconds(async () => (puzzle = await client.get(`/puzzles/next?${query}`))));
    if (n % 4 === 0) await client.post(`/puzzles/${puzzle.id}/solution`);
  }
  report('Selecting one, through nginx, p95', 1000 * percentile(times, 0.95), 'ms', 'under 10');
}

if (SOURCE) await withSite({}, measure);
