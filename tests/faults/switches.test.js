// What an admin switches for the whole site: sign-up, quotas, coins and the sponsor.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PASSWORD, uniqueName } from '../support/client.js';
import { refusal, startSite, until } from '../support/index.js';
import { FOOLS_MATE, importPgn, pgnOf, roomGame, startBotGame } from '../support/play.js';
import { playMoves } from '../support/table.js';

const TEN_MOVES =
  'a2a3 a7a6 b2b3 b7b6 c2c3 c7c6 d2d3 d7d6 e2e3 e7e6 f2f3 f7f6 g2g3 g7g6 h2h3 h7h6 a3a4 a6a5 b3b4 b6b5';
const gif = (width) =>
  Buffer.concat([Buffer.from('GIF89a'), Buffer.from([width & 255, width >> 8, 250, 0]), Buffer.alloc(30)]);

let site, admin;
beforeAll(async () => {
  site = await startSite({ ENGINES: 1 });
  admin = await site.admin();
});
afterAll(() => site.stop());

const balanceOf = async (client) => (await client.get('/wallet')).balance;
const thrice = (call) => Promise.all([1, 2, 3].map(() => refusal(call())));

test('sign-up can need an invitation or be closed, and guests can be turned away', async () => {
  const signUp = (invitation) =>
    refusal(site.client().post('/accounts', { username: uniqueName(), password: PASSWORD, invitation }));
  await admin.patch('/admin/settings', { sign_up: 'invitation', guests: false });
  const { code } = await admin.post('/admin/invitations', { uses: 1 });
  expect([await signUp(), await signUp(code), await signUp(code)]).toEqual([
    '403 invitation_needed',
    'accepted',
    '403 bad_invitation',
  ]);
  const withdrawn = await admin.post('/admin/invitations', { uses: 1 });
  await admin.delete(`/admin/invitations/${withdrawn.id}`);
  expect(await signUp(withdrawn.code)).toBe('403 bad_invitation');
  expect(await refusal(site.guest())).toBe('403 no_guests');
  await admin.patch('/admin/settings', { sign_up: 'closed' });
  expect(await signUp()).toBe('403 sign_up_closed');
  await admin.patch('/admin/settings', { sign_up: 'open', guests: true });
});

test('an import stops at the quota and says so', async () => {
  await admin.patch('/admin/settings', { import_quota_games: 2 });
  const batch = await importPgn(
    await site.user(),
    ['a3', 'b3', 'c3'].map((san) => pgnOf(`1. ${san} *`)).join(''),
  );
  expect(batch).toMatchObject({ imported: 2, failure: { code: expect.stringContaining('quota') } });
});

test('coins start at 100, a day pays once, and two devices cannot overdraw', async () => {
  const client = await site.guest();
  await site.sql(`INSERT INTO coin_ledger (user_id, kind, cause, amount, balance, at)
    VALUES (${client.id}, 'welcome', '', 100, 100, now() - interval '2 days')`);
  await thrice(() => client.post('/wallet/visit'));
  expect(await balanceOf(client)).toBe(115);
  const game = await startBotGame(client);
  await thrice(() => client.post(`/games/${game.id}/hint`));
  expect(await balanceOf(client)).toBe(110);
  const bought = await Promise.all(
    ['natural', 'lichen'].map((name) => refusal(client.put(`/wallet/boards/${name}`))),
  );
  expect(bought.sort()).toEqual(['422 not_enough_coins', 'accepted']);
  const { balance, owned } = await client.put(`/wallet/boards/${(await client.get('/wallet')).owned[0]}`);
  expect(balance).toBe(10);
  await client.patch('/account', { settings: { boardTheme: owned[0] } });
  expect(await refusal(client.patch('/account', { settings: { boardTheme: 'marble' } }))).toBe(
    '403 board_locked',
  );
  await expect(site.sql(`DELETE FROM coin_ledger WHERE user_id = ${client.id}`)).rejects.toThrow(
    /append-only/,
  );
  expect(await balanceOf(await site.guest())).toBe(100);
});

test('a win pays 50, but not an instant one, a set-up one, or a fourth against one person', async () => {
  const [winner, loser] = await Promise.all([site.guest(), site.guest()]);
  await loser.post(
    `/games/${(await playMoves(await roomGame(winner, loser), [winner, loser], 'e2e4 e7e5')).id}/resign`,
  );
  await playMoves(await roomGame(loser, winner), [loser, winner], FOOLS_MATE.join(' '));
  await playMoves(
    await startBotGame(winner, { fen: '6k1/5ppp/8/8/8/8/8/4R1K1 w - - 0 1' }),
    [winner],
    'e1e8',
  );
  expect(await balanceOf(winner)).toBe(100);
  for (let round = 0; round < 4; round++) {
    const game = await playMoves(await roomGame(winner, loser), [winner, loser], TEN_MOVES);
    await thrice(() => loser.post(`/games/${game.id}/resign`));
  }
  expect([await balanceOf(winner), await balanceOf(loser)]).toEqual([250, 100]);
});

test('with coins off all is free, and a board in use is kept when they come back', async () => {
  const client = await site.guest();
  await admin.patch('/admin/settings', { coins: false });
  await client.patch('/account', { settings: { boardTheme: 'marble' } });
  await client.post(`/games/${(await startBotGame(client)).id}/hint`);
  await admin.patch('/admin/settings', { coins: true });
  expect(await client.get('/wallet')).toMatchObject({ balance: 100, owned: ['marble'] });
});

test('the sponsor is off by default, timed by the server, capped, and never shown on a clock', async () => {
  const client = await site.guest();
  const start = (kind = 'voluntary') => client.post('/sponsor/viewings', { kind });
  const upload = (link, image) =>
    refusal(admin.put(`/admin/sponsor?name=Bakery&link=${encodeURIComponent(link)}`, image));
  expect(await upload('javascript:alert(1)', gif(300))).toBe('422 sponsor_link');
  expect(await upload('https://bakery.example', gif(301))).toBe('422 sponsor_size');
  expect(await upload('https://bakery.example', gif(300))).toBe('accepted');
  expect(await refusal(start())).toBe('404 no_sponsor');
  await admin.patch('/admin/settings', { sponsors: true });
  for (const kind of ['before_game', ...Array(5).fill('voluntary')]) {
    const { id } = await start(kind);
    await site.sql(`UPDATE sponsor_viewings SET started_at = now() + interval '1 hour'`);
    expect(await refusal(client.post(`/sponsor/viewings/${id}/finish`))).toBe('409 sponsor_early');
    await site.sql(`UPDATE sponsor_viewings SET started_at = now() - interval '5 seconds'`);
    await thrice(() => client.post(`/sponsor/viewings/${id}/finish`));
  }
  expect(await balanceOf(client)).toBe(152);
  expect(await refusal(start())).toBe('409 sponsor_cap');
  await startBotGame(client, { clock: { initial: 300, increment: 0 } });
  expect(await refusal(start('before_game'))).toBe('409 clock_running');
});

test('a guest who has been away for a month expires, and one who was here stays', async () => {
  const [gone, here] = await Promise.all([site.guest(), site.guest()]);
  await Promise.all([startBotGame(gone), balanceOf(gone)]);
  await site.sql(`UPDATE users SET created_at = now() - interval '40 days' WHERE id IN (${gone.id}, ${here.id});
    UPDATE sessions SET used_at = now() - interval '31 days' WHERE user_id = ${gone.id}`);
  await site.kill('engine', 'SIGTERM');
  await until(
    async () => (await site.sql(`SELECT id FROM users WHERE id IN (${gone.id}, ${here.id})`)) === here.id,
  );
  expect(await site.sql(`SELECT count(*) FROM games WHERE owner_id = ${gone.id}`)).toBe('0');
});
