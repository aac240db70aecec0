// Fetching games and studies, from stand-ins on loopback.
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { openPage } from '../support/browser.js';
import { refusal, startSite, until } from '../support/index.js';
import { importPgn } from '../support/play.js';
import { pupilsOf } from '../support/pupils.js';
import { chesscomStandIn, DAY_MS, lichessStandIn, pgnOfGame, played } from '../support/services.js';

const START = Date.UTC(2024, 0, 10);
const SITES = ['lichess', 'chesscom'];

let site, admin, services;
beforeAll(async () => {
  services = { lichess: await lichessStandIn(), chesscom: await chesscomStandIn() };
  site = await startSite({
    LICHESS_URL: services.lichess.url,
    CHESSCOM_URL: `${services.chesscom.url}/`,
    AUTO_REVIEW: 'quick',
  });
  admin = await site.admin();
  await admin.post('/admin/queue/bulk/pause');
});
afterEach(async () => {
  await site.sql('DELETE FROM sources; DELETE FROM service_rests');
  for (const service of Object.values(services)) Object.assign(service, { tamper: null, requests: [] });
});
afterAll(async () => {
  Object.values(services).forEach((service) => service.close());
  await site.stop();
});

/** An account with a game a day, by turns with White and Black. */
function account(where, name, days) {
  const games = Array.from({ length: days }, (_, day) =>
    played(START + day * DAY_MS, { [day % 2 ? 'black' : 'white']: name }),
  );
  const made = { games };
  services[where].accounts.set(name.toLowerCase(), made);
  return made;
}

const settled = (user, { id, opponent_id }) =>
  until(async () => {
    const { sources } = await user.get(`/account/sources?opponent=${opponent_id ?? ''}`);
    return sources.find((source) => source.id === id && !source.syncing);
  });
const add = async (user, where, username, more) =>
  settled(user, await user.post('/account/sources', { site: where, username, ...more }));
const again = async (user, { id }) => settled(user, await user.post(`/account/sources/${id}/sync`, {}));
const total = async (user, query = '') => (await user.get(`/games?${query}`)).total;

/** Tampers with the next request whose address matches. */
function once(where, pattern, act) {
  services[where].tamper = (request, response, reply) => {
    if (!pattern.test(request.url)) return false;
    services[where].tamper = null;
    act(response, reply);
    return true;
  };
}

test('nothing is asked of either service until a member adds a source', async () => {
  await (await site.user()).get('/account/sources');
  expect(SITES.flatMap((where) => services[where].requests)).toEqual([]);
});

test.each(SITES)('%s: games arrive newest first and as mine, and the latest are reviewed', async (where) => {
  const { games } = account(where, 'Ada_L', 130);
  games.push(played(START + 1, { variant: where === 'lichess' ? 'atomic' : 'bughouse' }));
  games.push(played(START + 2, { moves: '1. e5' }));
  const user = await site.user();
  const source = await add(user, where, ' Ada_L ');
  expect(source).toMatchObject({
    imported: 130,
    arrived: 130,
    other_variants: 1,
    unreadable: 1,
    failure: null,
  });
  expect(await total(user, 'color=black')).toBe(65);
  const listed = (await user.get('/games?limit=200')).games;
  const ids = listed.map(({ id }) => Number(id));
  expect(ids).toEqual(ids.toSorted((a, b) => a - b));
  const reviewing = async () => (await user.get('/games?limit=200')).games.map((game) => game.reviewing);
  await expect.poll(reviewing).toEqual(listed.map((_, place) => place < 60));
  expect((await user.get('/account/player-names')).names).toEqual(['Ada_L']);
  for (const { headers } of services[where].requests) {
    const usual = ['host', 'user-agent', 'accept', 'accept-encoding'];
    expect(Object.keys(headers).sort()).toEqual(usual.sort());
  }
});

test.each(SITES)('%s: a sync that finds nothing stores nothing, and new games come daily', async (where) => {
  const { games } = account(where, 'daily', 100);
  const user = await site.user();
  const source = await add(user, where, 'daily');
  await until(async () => (await site.sql(`SELECT count(*) FROM jobs WHERE kind = 'first_reviews'`)) === '0');
  await user.post(`/archive/delete?last=1`, { count: 1 });
  const stored = () =>
    site.rows(`SELECT (SELECT json_agg(b) FROM import_batches b WHERE owner_id = ${user.id}) AS batches,
      (SELECT count(*) FROM import_copies) AS copies, (SELECT count(*) FROM source_games) AS seen,
      (SELECT count(*) FROM games) AS games, stored_bytes(${user.id})`);
  const before = await stored();
  services[where].requests = [];
  expect(await again(user, source)).toMatchObject({ arrived: 0, duplicates: 0 });
  expect(await stored()).toEqual(before);
  expect(services[where].requests.map(({ status }) => status)).toEqual(
    where === 'lichess' ? [200, 200] : [200, 304, 304],
  );
  games.push(played(START + 130 * DAY_MS, { white: 'daily' }));
  await site.sql(`UPDATE sources SET due_at = due_at - interval '1 day'`);
  await until(async () => (await total(user)) === 100);
});

test('a slow game that ends after newer ones arrives, without the months between being read again', async () => {
  const { games } = account('lichess', 'slow', 250);
  const slow = played(START + 1000, { white: 'slow', status: 'started', moves: '1. d4', result: '*' });
  games.push(slow, played(START + 2000, { status: 'aborted', moves: '', result: '*' }));
  const user = await site.user();
  const source = await add(user, 'lichess', 'slow');
  expect((await again(user, source)).imported).toBe(250);
  Object.assign(slow, { status: 'resign', moves: '1. d4 d5', result: '1-0' });
  services.lichess.requests = [];
  expect(await again(user, source)).toMatchObject({ imported: 251, arrived: 1, duplicates: 0 });
  expect(services.lichess.requests).toHaveLength(3);
});

test.each(SITES)('%s: each failure is named, and loses and doubles nothing', async (where) => {
  const user = await site.user();
  expect(await add(user, where, 'nobody')).toMatchObject({
    failure: { code: 'source_unknown' },
    next_at: null,
  });
  account(where, 'gone', 1).closed = true;
  expect(await add(user, where, 'gone')).toMatchObject({ failure: { code: 'source_closed' }, next_at: null });
  expect((await user.get('/imports')).imports).toEqual([]);

  account(where, 'unlucky', 120);
  const half = (body) => body.slice(0, body.length / 2 + 9);
  const other = services[SITES.find((one) => one !== where)];
  const faults = [
    ['source_unreachable', (response) => response.destroy()],
    ['source_outage', (response) => response.writeHead(503).end('<html>')],
    ['source_outage', (response) => response.writeHead(302, { location: other.url }).end()],
    ['source_cut_short', (response, { body }) => response.write(half(body), () => response.destroy())],
    ['source_garbled', (response, { body }) => response.end(half(body))],
  ];
  let source;
  for (const [code, act] of faults) {
    once(where, /until|2024\/02/, act);
    source = await add(user, where, 'unlucky');
    expect(source).toMatchObject({ failure: { code }, next_at: expect.any(String) });
  }
  expect(await again(user, source)).toMatchObject({ imported: 120, duplicates: 0, failure: null });
  expect(await total(user)).toBe(120);
  expect(other.requests).toEqual([]);
});

test('a stream that ends early at the end of a line loses nothing', async () => {
  account('lichess', 'early', 20);
  once('lichess', /early/, (response, { body }) => response.end(`${body.split('\n')[0]}\n`));
  expect((await add(await site.user(), 'lichess', 'early')).imported).toBe(20);
});

test('listed months are read on the configured host, and one that is missing holds up no other', async () => {
  account('chesscom', 'lists', 80).listedAt = services.lichess.url;
  once('chesscom', /2024\/02/, (response) => response.writeHead(404).end());
  const user = await site.user();
  const source = await add(user, 'chesscom', 'lists');
  expect(source).toMatchObject({ imported: 51, failure: { code: 'source_outage' } });
  expect(await again(user, source)).toMatchObject({ imported: 80, failure: null });
  expect(services.lichess.requests).toEqual([]);
});

test('a service has one request at a time, its sources take turns, and after 429 all wait a minute', async () => {
  const { lichess } = services;
  const users = await Promise.all([site.user(), site.user()]);
  account('lichess', 'first', 250);
  account('lichess', 'second', 250);
  once('lichess', /first/, (response) => response.writeHead(429).end());
  const sources = [await add(users[0], 'lichess', 'first'), await add(users[1], 'lichess', 'second')];
  for (const { failure, next_at } of sources) {
    expect(failure.code).toBe('source_busy');
    expect(Date.parse(next_at) - Date.now()).toBeGreaterThan(40_000);
  }
  await until(async () => (await site.sql(`SELECT count(*) FROM jobs WHERE kind = 'sync'`)) === '0');
  expect(lichess.requests).toHaveLength(1);
  Object.assign(lichess, { requests: [], mostAtOnce: 0 });
  await site.sql('UPDATE service_rests SET until = now()');
  for (const [place, user] of users.entries())
    expect((await settled(user, sources[place])).imported).toBe(250);
  expect(lichess.requests.map(({ url }) => url.match(/user\/(.)/)[1]).join('')).toBe('fsfsfsfs');
  expect(lichess.mostAtOnce).toBe(1);
});

test('a sync goes on from where it was when the daemon is killed', async () => {
  account('lichess', 'crash', 230);
  once('lichess', /until/, () => void site.kill('engine'));
  expect(await add(await site.user(), 'lichess', 'crash')).toMatchObject({ imported: 230, duplicates: 0 });
  expect(services.lichess.requests.filter(({ url }) => !url.includes('until'))).toHaveLength(1);
});

test('the quota keeps the newest games, and the rest come when there is room', async () => {
  const { games } = account('lichess', 'many', 30);
  const user = await site.user();
  const file = await importPgn(user, pgnOfGame(games.at(-1)));
  await admin.patch('/admin/settings', { import_quota_games: 12 });
  const source = await add(user, 'lichess', 'many');
  await admin.patch('/admin/settings', { import_quota_games: 50_000 });
  expect(source).toMatchObject({ imported: 11, duplicates: 1, failure: { code: 'import_quota' } });
  expect(await total(user, 'from=2024-01-28')).toBe(12);
  expect(await again(user, source)).toMatchObject({ imported: 29, duplicates: 1, failure: null });
  await user.post(`/imports/${file.id}/undo`);
  await until(async () => (await user.get(`/imports/${file.id}`)).status === 'undone');
  await user.delete(`/account/sources/${source.id}`);
  expect(await total(user)).toBe(30);
});

test('guests, protected accounts and bad names are refused, and an admin can turn it all off', async () => {
  const body = { site: 'lichess', username: 'barred' };
  const link = { link: 'https://lichess.org/study/AbCd1234' };
  account('lichess', 'barred', 1);
  const [user, guest, [pupil]] = await Promise.all([site.user(), site.guest(), pupilsOf(site, 1, admin)]);
  expect(await refusal(guest.post('/account/sources', body))).toMatch('403');
  expect(await refusal(pupil.post('/account/sources', body))).toMatch('sync_protected');
  expect(await refusal(pupil.post('/study-fetches', link))).toMatch('sync_protected');
  for (const username of ['', 'a', '../user', 'ada?x=1', 'آدا'])
    expect(await refusal(user.post('/account/sources', { ...body, username }))).toMatch('400');
  expect(services.lichess.requests).toEqual([]);

  const source = await add(user, 'lichess', 'barred');
  expect(await refusal(admin.post(`/account/sources/${source.id}/sync`, {}))).toMatch('404');
  await admin.patch('/admin/settings', { sync: false });
  services.lichess.requests = [];
  expect(await refusal(user.post(`/account/sources/${source.id}/sync`, {}))).toMatch('sync_off');
  expect(await refusal(user.post('/study-fetches', link))).toMatch('sync_off');
  await site.sql(`UPDATE sources SET due_at = now();
    INSERT INTO jobs (kind, class, subject, key, turn) VALUES ('sync', 4, 1, 'lichess', 1)`);
  await until(async () => (await site.sql(`SELECT count(*) FROM jobs WHERE kind = 'sync'`)) === '0');
  expect(services.lichess.requests).toEqual([]);
  await site.sql(`UPDATE users SET protected = true WHERE id = ${user.id}`);
  expect(await site.rows('SELECT FROM sync_work')).toEqual([]);
  await admin.patch('/admin/settings', { sync: true });
});

test("an opponent's latest games go on their shelf, and are fetched again only on request", async () => {
  account('lichess', 'Foe', 2150);
  const user = await site.user();
  const { id } = await user.post('/opponents', { name: 'Round 3' });
  expect(
    await refusal(admin.post('/account/sources', { site: 'lichess', username: 'foe', opponent_id: id })),
  ).toMatch('404');
  const source = await add(user, 'lichess', 'foe', { opponent_id: id });
  expect(source).toMatchObject({ arrived: 2080, next_at: null });
  expect((await again(user, source)).arrived).toBe(0);
  expect(await total(user, `collection=${id}&color=white`)).toBe(1040);
  expect(await total(user)).toBe(0);
  expect((await user.get('/account/player-names')).names).toEqual([]);
  expect((await user.get('/archive/reviews')).waiting).toBe(0);
});

const STUDY = `[StudyName "Endings"]\n[ChapterName "Lucena"]\n[Orientation "black"]\n\n1. e4 { Go } { [%cal Ge2e4] } *\n`;

test('a study is fetched by its link, of which only the id is used', async () => {
  services.lichess.studies.set('AbCd1234', STUDY).set('Broken12', '1. e5 *');
  const user = await site.user();
  async function fetched(link) {
    const { id } = await user.post('/study-fetches', { link });
    return until(async () => {
      const state = await user.get(`/study-fetches/${id}`);
      return (state.study_id || state.failure) && state;
    });
  }
  const { study_id } = await fetched(`${services.chesscom.url}/study/AbCd1234/Chapter1#3`);
  expect(await user.get(`/studies/${study_id}`)).toMatchObject({
    name: 'Endings',
    chapters: [{ name: 'Lucena', orientation: 'black' }],
  });
  expect((await fetched('lichess.org/study/Private1')).failure.code).toBe('study_not_public');
  expect((await fetched('lichess.org/study/Broken12')).failure.message).toContain('e5');
  expect(await refusal(user.post('/study-fetches', { link: 'lichess.org/study/../x' }))).toMatch(
    'study_link',
  );
  expect(services.chesscom.requests).toEqual([]);
});

test('in the browser, a username brings my games and a link brings a study', async () => {
  account('chesscom', 'Browser', 40);
  services.lichess.studies.set('AbCd1234', STUDY);
  const page = await openPage('/import', { as: admin, width: 375 });
  await page.getByRole('radio', { name: 'Chess.com' }).check();
  await page.getByLabel('Username there').fill('Browser');
  await page.getByRole('button', { name: 'Fetch games' }).click();
  await page.getByText('Fetched in all: 40').waitFor();
  await page.goto(`${site.url}/studies`);
  await page.getByRole('button', { name: 'Fetch by link' }).click();
  await page.getByLabel('Link to a Lichess study').fill('lichess.org/study/AbCd1234');
  await page.getByRole('button', { name: 'Fetch', exact: true }).click();
  await page.waitForURL(/\/study\/\d+/);
});
