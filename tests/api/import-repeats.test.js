// A long file is stored 4,000 games at a time, and most of its games are not looked for first.
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder, site } from '../support/index.js';
import { pgnOf } from '../support/play.js';

const game = (round, moves = '1. e4 e5 1-0') => pgnOf(moves, { Round: round });
const games = (first, count) => Array.from({ length: count }, (_, index) => game(first + index)).join('');

test('late in a long file, a copy of its own or of an earlier import is still known, and gives its notes', async () => {
  const { id, username } = await site.user();
  const load = (text) =>
    scratchFolder(async (folder) => {
      writeFileSync(`${folder}/games.pgn`, text);
      return JSON.parse(
        (await site.cli(['import', `${folder}/games.pgn`, '--user', username, '--json'])).stdout,
      );
    });
  const own = games(1, 4010) + game(1) + game(2, '1. e4 { Best by test. } e5 1-0');
  expect(await load(own)).toMatchObject({ imported: 4010, duplicates: 2 });
  expect(await load(games(5001, 4010) + game(5001) + game(3))).toMatchObject({
    imported: 4010,
    duplicates: 2,
  });
  expect(await site.sql(`SELECT count(*), count(pgn_moves) FROM games WHERE owner_id = ${id}`)).toBe(
    '8020|1',
  );
});
