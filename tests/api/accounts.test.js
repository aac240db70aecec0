import { expect, test } from 'vitest';
import { PASSWORD, uniqueName } from '../support/client.js';
import { refusal, site } from '../support/index.js';
import { FOOLS_MATE, importPgn, localGame, pgnOf, roomGame } from '../support/play.js';
import { playMoves } from '../support/table.js';

test('a guest who signs up keeps their games, and the guest’s token stops working', async () => {
  const guest = await site.guest();
  const game = await localGame(guest, ['e2e4']);
  const asBefore = site.client({ headers: { cookie: guest.headers.cookie } });
  await guest.post('/accounts', { username: uniqueName(), password: PASSWORD });
  expect((await (await site.signIn(guest.username.toUpperCase())).get('/games')).games).toMatchObject([
    { id: game.id },
  ]);
  expect(await refusal(asBefore.get('/sessions'))).toBe('401 not_signed_in');
  const [stored] = await site.rows(`SELECT password_hash, encode(token_hash, 'escape') AS token FROM users u
    JOIN sessions ON user_id = u.id WHERE u.id = ${guest.id} LIMIT 1`);
  expect(stored.password_hash).toMatch(/^\$argon2id\$/);
  expect(guest.headers.cookie).not.toContain(stored.token);
});

test('a username is unique in any case, and both fields have limits', async () => {
  const { username } = await site.user();
  const status = async (form) =>
    (await site.client().request('POST', '/accounts', { password: PASSWORD, ...form })).status;
  expect(await status({ username: username.toUpperCase() })).toBe(409);
  for (const form of [
    { username: 'a' },
    { username: 'a b' },
    { username: 'x'.repeat(31) },
    { username: uniqueName(), password: 'short' },
    { username: 7 },
  ])
    expect([400, 422]).toContain(await status(form));
});

test('changing the password ends the other sessions and closes their sockets', async () => {
  const first = await site.user();
  const second = await site.signIn(first.username);
  const socket = await second.live();
  expect(
    await refusal(first.post('/account/password', { current: 'not the one', password: 'another one' })),
  ).toBe('403 wrong_password');
  await first.post('/account/password', { current: PASSWORD, password: 'another one' });
  await socket.closed;
  expect(await refusal(second.get('/sessions'))).toBe('401 not_signed_in');
  expect((await first.get('/sessions')).sessions).toHaveLength(1);
});

test('guessing is throttled, while 60 pupils at the same address get in', async () => {
  const model = await site.user();
  const prefix = uniqueName('pupil');
  await site.sql(`INSERT INTO users (username, name, password_hash)
    SELECT '${prefix}' || n, 'Pupil', password_hash FROM users, generate_series(1, 60) n WHERE id = ${model.id}`);
  const attempt = (username, password) =>
    site.client({ address: model.address }).request('POST', '/sessions', { username, password });
  const guesses = await Promise.all(
    Array.from({ length: 12 }, (_, n) => attempt(model.username, `wrong guess ${n}`)),
  );
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
  expect(guesses.find(({ status }) => status === 429).headers['retry-after']).toMatch(/^\d+$/);
  const pupils = await Promise.all(Array.from({ length: 60 }, (_, n) => attempt(prefix + (n + 1), PASSWORD)));
  expect(new Set(pupils.map(({ status }) => status))).toEqual(new Set([201]));
});

test('a token acts for its owner until it is revoked, but cannot make more', async () => {
  const user = await site.user();
  const { id, token } = await user.post('/account/tokens', { label: 'nightly export' });
  const script = site.client({ headers: { authorization: `Bearer ${token}` } });
  expect((await script.get('/account')).user.id).toBe(user.id);
  expect(await refusal(script.post('/account/tokens', { label: 'another' }))).toBe('403 not_by_token');
  expect(await refusal(script.post('/account/deletion', { password: PASSWORD }))).toBe('403 not_by_token');
  await user.delete(`/account/tokens/${id}`);
  expect(await refusal(script.get('/sessions'))).toBe('401 not_signed_in');
});

test('my data can be downloaded, and deleting it leaves only my opponent’s game, without my name', async () => {
  const [user, rival] = await Promise.all([site.user(), site.guest()]);
  const own = await localGame(user, FOOLS_MATE);
  await importPgn(user, pgnOf('1. d4 {a "note"} d5 1-0'));
  const shared = await playMoves(await roomGame(user, rival), [user, rival], 'e2e4 e7e5');
  const { text, body } = await user.request('GET', '/account/export');
  expect(body.users).toMatchObject([{ username: user.username }]);
  expect(body.games_pgn.join('')).toMatch(/Qh4#[^]*a "note"[^]*e4/);
  expect(text).not.toMatch(/argon2|token_hash/);

  const { id } = user;
  expect(await refusal(user.post('/account/deletion', { password: 'not the one' }))).toBe(
    '403 wrong_password',
  );
  await user.post('/account/deletion', { password: PASSWORD });
  expect(await site.sql(`SELECT count(*) FROM games WHERE id = ${own.id} OR owner_id = ${id}`)).toBe('0');
  expect(await rival.get(`/games/${shared.id}`)).toMatchObject({
    result: '0-1',
    seats: [{ name: '?', user_id: null }, {}],
  });
});

test('an admin makes a class’s accounts, all or none, and each card signs in', async () => {
  const admin = await site.admin();
  const name = uniqueName('Mary Ann');
  expect(await refusal(admin.post('/admin/accounts', { names: [name, ' '] }))).toMatch(/bad_name_in_list/);
  const { cards } = await admin.post('/admin/accounts', { names: [name, name, 'نور'] });
  const stem = name.replace(' ', '-');
  expect(cards.map((card) => card.username)).toEqual([stem, `${stem}2`, expect.stringMatching(/^player/)]);
  expect((await site.signIn(cards[2].username, cards[2].password)).user.name).toBe('نور');
});

test('an admin finds, suspends, resets and deletes a user, and the log has each', async () => {
  const [admin, user] = await Promise.all([site.admin(), site.user()]);
  const { id, username } = user;
  expect((await admin.get(`/admin/users?q=${username.slice(3)}`)).users).toMatchObject([{ id, sessions: 1 }]);
  expect(await refusal(admin.patch(`/admin/users/${admin.id}`, { suspended: true }))).toBe('409 own_account');
  await admin.patch(`/admin/users/${id}`, { suspended: true });
  expect(await refusal(user.get('/sessions'))).toBe('401 not_signed_in');
  expect(await refusal(site.signIn(username))).toBe('403 suspended');
  await admin.patch(`/admin/users/${id}`, { suspended: false });
  const card = await admin.post(`/admin/users/${id}/password`);
  expect(await refusal(site.signIn(username))).toBe('401 wrong_credentials');
  await site.signIn(username, card.password);
  await admin.delete(`/admin/users/${id}/sessions`);
  await admin.delete(`/admin/users/${id}`);
  await admin.post('/admin/queue/bulk/resume');
  const actions = (await admin.get('/admin/log')).entries
    .filter((entry) => entry.admin === admin.username)
    .map((entry) => entry.action);
  expect(actions).toEqual([
    'request',
    'user_deleted',
    'signed_out',
    'password_reset',
    'restored',
    'suspended',
  ]);
});
