import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { cli, dataFile } from '../support/index.js';

const rowsOf = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split(','));
const linesOf = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse);
const rate = (rows) =>
  cli(['puzzles', 'rate', '-'], {
    input: ['PuzzleId,FEN,Moves', ...rows.map((row) => row.slice(0, 3))].join('\n'),
  });

const STOCK = new URL('../../data/puzzles.csv', import.meta.url);
const LICHESS = dataFile('puzzles.csv');

test('a mate in one is rated below a queen’s sacrifice, and a bad row is reported', async () => {
  const result = await rate([
    ['easy', '6k1/p4ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1', 'a7a6 e1e8'],
    ['bad', '6k1/p4ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1', 'a7a4 e1e8'],
    // Réti against Tartakower, 1910.
    [
      'hard',
      'rnb1kb1r/pp3ppp/2p2n2/4q3/4N3/3Q4/PPPB1PPP/2KR1BNR b kq - 1 8',
      'f6e4 d3d8 e8d8 d2g5 d8c7 g5d8',
    ],
  ]);
  expect([result.code, result.stderr]).toEqual([1, expect.stringMatching(/3[^]*a7a4/)]);
  const [easy, hard] = linesOf(result);
  expect([easy.id, hard.id]).toEqual(['easy', 'hard']);
  expect(easy.rating).toBeLessThan(900);
  expect(hard.rating).toBeGreaterThan(1300);
});

test.skipIf(!LICHESS)('ratings are near Lichess’s on puzzles that they were not fitted to', async () => {
  const rows = rowsOf(LICHESS)
    .filter(([id]) => crc32(id) % 8 === 0)
    .slice(0, 60);
  const squares = linesOf(await rate(rows)).map(({ rating }, at) => (rating - rows[at][3]) ** 2);
  expect(Math.sqrt(squares.reduce((sum, square) => sum + square) / rows.length)).toBeLessThan(330);
});

test('the stock is legal, and has enough at every level, of each common motif and of each ending', async () => {
  const rows = rowsOf(STOCK);
  const motifs = await cli(['puzzles', 'motifs', STOCK.pathname]);
  expect(motifs.code).toBe(0);
  expect(new Set(linesOf(motifs).map(({ id }) => id)).size).toBe(rows.length);
  expect(rows.length).toBeGreaterThanOrEqual(5000);

  const between = (low, high) => rows.filter((row) => row[3] >= low && row[3] < high).length;
  expect(between(0, 900)).toBeGreaterThanOrEqual(800);
  for (let low = 400; low < 2200; low += 200) expect(between(low, low + 200), low).toBeGreaterThanOrEqual(50);
  const themes = `fork pin skewer discoveredAttack hangingPiece backRankMate sacrifice promotion mateIn1 mateIn2 mateIn3
    pawnEndgame knightEndgame bishopEndgame rookEndgame queenEndgame queenRookEndgame`;
  const count = (theme) => rows.filter((row) => row[7].split(' ').includes(theme)).length;
  expect(themes.split(/\s+/).filter((theme) => count(theme) < 100)).toEqual([]);
});
