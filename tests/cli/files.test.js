// How a file's bytes become text, for every reader: unpacking and encodings.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { encoded, packed } from '../support/packing.js';
import { casePath, cli, scratchFolder } from '../support/index.js';
import { check, checkBytes } from '../support/pgn-check.js';
import { pgnOf } from '../support/play.js';

const gameOf = (White, Black = 'B') => pgnOf('1. e4 e5 *', { White, Black });
const whites = ({ games }) => games.map(({ white }) => white);
const ASCII_GAMES = gameOf('Plain').repeat(3000);

test.each(['gzip', 'bzip2', 'xz', 'zstd'])('%s is unpacked, also where files were joined', async (filter) => {
  const parts = await Promise.all(['Ada', 'Zoë'].map((name) => packed(filter, gameOf(name))));
  expect(whites(await checkBytes(Buffer.concat(parts)))).toEqual(['Ada', 'Zoë']);
});

test.each(['zip', '7zip', 'pax'])('every PGN member of %s is read, each in its encoding', async (format) => {
  const archive = await packed(format, {
    'week/a.pgn': gameOf('Мира').trim(),
    'week/._a.pgn': Buffer.from([0, 5, 22, 7, 0xff]),
    'Übersicht.doc': Buffer.from([0, 0xd0, 0xcf]),
    'week/Zürich.PGN': encoded(gameOf('Peña, José'), 'windows-1252'),
    'c.pgn': encoded(gameOf('Ελένη'), 'utf-16'),
  });
  const read = await checkBytes(archive);
  expect([read.code, whites(read)]).toEqual([0, ['Мира', 'Peña, José', 'Ελένη']]);
});

test.each([
  [{ 'games.cbv': 'x' }, 'file_no_member'],
  [{ 'a.pgn': gameOf('Ada'), 'b.pgn.gz': gzipSync(gameOf('Bo')) }, 'file_nested'],
])('an archive whose games cannot be reached says so: %#', async (members, code) => {
  expect((await checkBytes(await packed('zip', members))).refused).toMatchObject([{ code }]);
});

test('a cut file gives its first games, and then the cause', async () => {
  const cut = await checkBytes(gzipSync(ASCII_GAMES).subarray(0, -20));
  expect(cut.games.length).toBeGreaterThan(1000);
  expect([cut.code, cut.refused]).toMatchObject([1, [{ error: expect.stringMatching(/truncated/) }]]);
});

test.each(['pgn', 'tar'])('one changed byte in a %s.gz fails its checksum', async (kind) => {
  const text = gameOf('Ada') + ASCII_GAMES;
  const tar = async () => Buffer.concat([await packed('pax', { 'a.pgn': text }), Buffer.alloc(2 ** 20)]);
  const bytes = gzipSync(kind === 'tar' ? await tar() : text, { level: 0 });
  expect((await checkBytes(Buffer.concat([bytes, Buffer.alloc(512)]))).code).toBe(0);
  bytes.write('Eda', bytes.indexOf('Ada'));
  expect(await checkBytes(bytes)).toMatchObject({ code: 1, refused: [{ code: 'file_damaged' }] });
});

test('a file that unpacks to over 200 times its size is stopped, even in a member that is not read', async () => {
  const size = 2 ** 28 + 2 ** 20;
  const header = Buffer.from((await packed('pax', { 'a.bin': 'x' })).subarray(-2048, -1536));
  header.write(size.toString(8).padStart(11, '0'), 124);
  header.fill(' ', 148, 156);
  header.write(
    `${header
      .reduce((sum, byte) => sum + byte)
      .toString(8)
      .padStart(6, '0')}\0`,
    148,
  );
  const zeros = gzipSync(Buffer.alloc(2 ** 20));
  const bomb = Buffer.concat([gzipSync(header), ...Array(size / 2 ** 20).fill(zeros)]);
  expect((await checkBytes(bomb)).refused).toMatchObject([{ error: expect.stringMatching(/200 times/) }]);
});

test.each([
  ['André', 'utf-8'],
  ['Müller, Jörg', 'windows-1252'],
  ['André', 'windows-1252'],
  ['Sørensen, Åse', 'iso-8859-1'],
  ['Таль', 'utf-32'],
])('%s in %s goes straight through', async (name, encoding) => {
  expect(whites(await checkBytes(encoded(gameOf(name), encoding)))).toEqual([name]);
});

test.each([
  ['Yıldırım, Çağla', 'windows-1254'],
  ['Ботвинник', 'windows-1251'],
  ['Dvořák, Jiří', 'windows-1250'],
  ['محمد', 'windows-1256'],
  ['表十ソ', 'shift_jis'],
  ['Таль', 'utf-16be'],
])('%s in %s is read only once the encoding is named', async (name, encoding) => {
  const bytes = encoded(ASCII_GAMES + gameOf(name), encoding);
  const guessed = await checkBytes(bytes);
  expect([guessed.code, guessed.games]).toEqual([1, []]);
  expect(guessed.stderr).toContain('--encoding');
  expect(whites(await checkBytes(bytes, '--encoding', encoding)).at(-1)).toBe(name);
});

test.each([
  [['Müller, Émile', 'Peña, José'], 'windows-1252', /"Pe.a, José"/],
  [['Dvořák, Jiří', 'Šťastný, Čeněk'], 'windows-1250', /"\?+astný, Čeněk"/],
])(
  'of %j in %s, the name shown is the one that a wrong guess would spoil',
  async (names, encoding, shown) => {
    const remark = '{Příliš žluťoučký kůň úpěl ďábelské ódy}';
    const games = names
      .map(gameOf)
      .join('')
      .replace('1.', encoding === 'windows-1250' ? `${remark} 1.` : '1.');
    expect((await checkBytes(encoded(games, encoding))).stderr).toMatch(shown);
  },
);

test('the reported files: a guess is shown, a cut letter refuses its game, a zip is read', async () => {
  expect((await check(casePath('files/09-encoding-not-offered.pgn'))).stderr).toContain('Yıldırım, Çağla');
  expect(await check(casePath('files/10-one-bad-byte-garbles-comment.pgn'))).toMatchObject({
    games: [],
    refused: [{ code: 'pgn_encoding' }],
  });
  expect((await check(casePath('files/11-zip-refused.zip'))).games).toHaveLength(1);
});

test.each([
  ['a byte that it lacks', 'windows-1252', Buffer.from(gameOf('A\x81'), 'latin1')],
  ['a letter of Windows', 'iso-8859-1', encoded(gameOf('Šaric'), 'windows-1252')],
  ['UTF-8', 'windows-1252', Buffer.from(gameOf('Zoë'))],
  ['half a pair', 'utf-16le', Buffer.from(gameOf('A\ud83d'), 'utf16le')],
])('a game with %s is refused alone in a file in %s', async (_, encoding, misfit) => {
  const good = encoded(gameOf('Peña'), encoding);
  const read = await checkBytes(Buffer.concat([good, misfit, good]), '--encoding', encoding);
  expect([whites(read), read.refused]).toMatchObject([['Peña', 'Peña'], [{ game: 2, code: 'pgn_encoding' }]]);
});

test.each([
  ['utf-8', 'utf-16'],
  ['utf-16', 'utf-8'],
])('a file in %s does not swallow one in %s that is joined to it', async (...encodings) => {
  const read = await checkBytes(Buffer.concat(encodings.map((name) => encoded(gameOf('Zoë'), name))));
  expect([whites(read), read.refused]).toMatchObject([['Zoë'], [{ code: 'pgn_joined' }]]);
});

test('puzzle files are unpacked and decoded alike', async () => {
  const rows = readFileSync(new URL('../../data/puzzles.csv', import.meta.url), 'utf8').split('\n');
  const csv = `Задачи нашего клуба на эту неделю\n${rows.slice(0, 3).join('\n')}\n`;
  const zip = await packed('zip', { 'week.csv': encoded(csv, 'windows-1251') });
  await scratchFolder(async (folder) => {
    const path = join(folder, 'week.zip');
    writeFileSync(path, zip);
    expect(await cli(['puzzles', 'motifs', path])).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('--encoding'),
    });
    const named = await cli(['puzzles', 'motifs', path, '--encoding', 'windows-1251']);
    expect([named.code, named.stdout.trim().split('\n').length]).toEqual([0, 2]);
  });
});
