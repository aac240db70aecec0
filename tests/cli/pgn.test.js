import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { casePath, cli, readCases, scratchFolder } from '../support/index.js';
import { run } from '../support/programs.js';
import { randomGame, seeded } from '../support/random.js';

async function check(path, ...options) {
  const { code, stdout, stderr } = await cli(['pgn', 'check', path, ...options]);
  const lines = stdout.split('\n').filter(Boolean).map(JSON.parse);
  return {
    code,
    stderr,
    games: lines.filter((line) => !line.error),
    refused: lines.filter((line) => line.error),
  };
}

const checkBytes = (bytes, ...options) =>
  scratchFolder((folder) => {
    writeFileSync(join(folder, 'games'), bytes);
    return check(join(folder, 'games'), ...options);
  });

const FORMS = readCases('pgn-forms/expected.json');

test.each(Object.entries(FORMS))('%s', async (name, { games, rejected }) => {
  const read = await check(casePath(`pgn-forms/${name}`));
  expect(read.games).toEqual(games);
  expect(read.refused).toHaveLength(rejected);
  if (games.length > 0) expect(read.code).toBe(rejected ? 1 : 0);
});

test('the forms read the same when they follow each other in one file', async () => {
  const plain = Object.entries(FORMS).filter(
    ([name, { games }]) => games.length && !/utf-?16|utf-?32|trunc|unclosed|unterm/i.test(name),
  );
  const bytes = plain.flatMap(([name]) => [readFileSync(casePath(`pgn-forms/${name}`)), Buffer.from('\n\n')]);
  expect((await checkBytes(Buffer.concat(bytes))).games).toEqual(plain.flatMap(([, { games }]) => games));
});

test('seeded random games end where chess.js says', async () => {
  const random = seeded(1);
  const games = Array.from({ length: 25 }, () => randomGame(random, 200));
  const { games: read } = await checkBytes(games.map((game) => `${game.pgn()}\n\n`).join(''));
  expect(read.map(({ fen }) => fen)).toEqual(games.map((game) => game.fen()));
});

test('gzip and zstd are unpacked, and a cut archive gives its whole games and then the cause', async () => {
  const path = casePath('pgn-forms/02-crlf.pgn');
  const { games } = FORMS['02-crlf.pgn'];
  const packed = gzipSync(readFileSync(path));
  expect((await checkBytes(packed)).games).toEqual(games);
  await scratchFolder(async (folder) => {
    await run('zstd', ['-q', path, '-o', join(folder, 'games.zst')], { check: true });
    expect((await check(join(folder, 'games.zst'))).games).toEqual(games);
  });
  const cut = await checkBytes(packed.subarray(0, -20));
  expect(cut.code).not.toBe(0);
  expect(cut.stderr + JSON.stringify(cut.refused)).toMatch(/truncated/);
});

test('a named encoding is used for text that is not UTF-8', async () => {
  const bytes = Buffer.from('[White "\xd2\xe0\xeb\xfc"]\n\n1. e4 *\n', 'latin1');
  expect((await checkBytes(bytes, '--encoding', 'windows-1251')).games[0].white).toBe('Таль');
});

test.each([
  ['nesting', `1. e4 ${'(1. d4 '.repeat(200)}${')'.repeat(200)} *`, /128/],
  ['size', `1. e4 {${'long '.repeat(500_000)}} *`, /2 MB|2097152|2,097,152/],
])('a game past the limit on %s is refused alone', async (_, moves, limit) => {
  const { games, refused } = await checkBytes(`[White "A"]\n\n${moves}\n\n[White "B"]\n\n1. d4 *\n`);
  expect(refused).toMatchObject([{ game: 1, error: expect.stringMatching(limit) }]);
  expect(games).toMatchObject([{ white: 'B' }]);
});

test.each([
  [['3'], '8902'],
  [
    [
      '2',
      '--variant',
      'chess960',
      '--fen',
      'bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9',
    ],
    '528',
  ],
  [['10', '--variant', 'line'], '7792'],
  [['1', '--variant', 'duplicate', '--moves', 'e2e4 a2a3 a7a6 a7a6 e4e5 a3a4 d7d5 d7d5'], '31'],
])('perft %j', async (args, count) => {
  expect((await cli(['perft', ...args])).stdout).toBe(`${count}\n`);
});
