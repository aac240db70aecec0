// The queue under pauses, kills and a faulty engine, on a site of its own.
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { accessibilityProblems, openPage } from '../support/browser.js';
import { run, startSite, until } from '../support/index.js';
import { FOOLS_MATE, gameAtPly, localGame, move, reviewOf, roomGame, startBotGame } from '../support/play.js';
import { signalIfAlive } from '../support/site.js';
import { storeGames } from '../support/stored-games.js';

const SHORT = 'f3 e5 g4 Qh4#';
const LONGER = 'e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#';
const QUEENS_LEFT_HANGING = 'e2e4 e7e5 d1g4 d8g5 a2a3 a7a6 b2b3 b7b6 c2c3 c7c6 a3a4 a6a5 b3b4 b6b5';
const QUICK = { effort: 'quick' };

// Stockfish behind a filter. While the file "hold" exists, it keeps back each search of over 10,000 nodes, so that
// a review stops after its sweep; while "poison" does, a game that begins 1. h4 ends the engine; while
// "frail" does, every eighth search does.
const ENGINE = `#!/bin/bash
PATH=$PATH:/usr/games
exec stockfish < <(while IFS= read -r line; do
  case $line in
    position*'moves h2h4'*) [ -e "\${0%/*}/poison" ] && kill -9 $$ && exit ;;
    'go nodes '*) read -r _ _ nodes _ <<<"$line"
      [ -e "\${0%/*}/frail" ] && ((++searches % 8 == 0)) && kill -9 $$ && exit
      while [ "$nodes" -gt 10000 ] && [ -e "\${0%/*}/hold" ] && kill -0 $$; do sleep 0.05; done 2>/dev/null ;;
  esac
  echo "$line"
done)
`;

let site, admin, folder;
const flag = (name, on) =>
  on ? writeFileSync(`${folder}/${name}`, '') : rmSync(`${folder}/${name}`, { force: true });
const state = (client, id) => client.get(`/games/${id}/review`);
const stateWhen = (client, id, holds) =>
  until(async () => {
    const now = await state(client, id);
    return holds(now) && now;
  });
const done = (client, id) => stateWhen(client, id, ({ status }) => status === 'done');
const slots = async () => (await admin.get('/admin/queue')).daemons.flatMap((daemon) => daemon.slots);
const reviewJobs = (id) => site.rows(`SELECT * FROM jobs WHERE kind = 'review' AND subject = ${id}`);
const pause = (name) => admin.post(`/admin/queue/${name}/pause`);
const resume = (name) => admin.post(`/admin/queue/${name}/resume`);

async function askAll(client, games) {
  const ids = await storeGames(site, client, games);
  for (const id of ids) await client.post(`/games/${id}/review`, QUICK);
  return ids;
}

beforeAll(async () => {
  folder = mkdtempSync('/tmp/flightsquare-test-');
  chmodSync(folder, 0o755);
  writeFileSync(`${folder}/engine`, ENGINE, { mode: 0o755 });
  site = await startSite({ STOCKFISH: `${folder}/engine`, AUTO_REVIEW: 'quick' });
  admin = await site.admin();
});

afterEach(async () => {
  await site.sql('DELETE FROM jobs; DELETE FROM paused_classes; DELETE FROM opening_findings');
  flag('hold', false);
  flag('poison', false);
  flag('frail', false);
});

afterAll(async () => {
  await site?.stop();
  rmSync(folder, { recursive: true });
});

test('a game that ends is reviewed unasked, and a deeper review replaces that one', async () => {
  const player = await site.guest();
  const { id } = await localGame(player, FOOLS_MATE);
  const quick = await done(player, id);
  await pause('review');
  const deeper = { status: 'queued', effort: 'quick', requested_effort: 'standard', provisional: false };
  expect(await player.post(`/games/${id}/review`, { effort: 'standard' })).toMatchObject(deeper);
  expect(await player.delete(`/games/${id}/review`)).toEqual(quick);
  await player.post(`/games/${id}/review`, { effort: 'standard' });
  await resume('review');
  const standard = await done(player, id);
  expect(standard.effort).toBe('standard');
  expect(await player.post(`/games/${id}/review`, QUICK)).toEqual(standard);
});

test('users take turns, see their place and can cancel; asking twice queues once', async () => {
  const [keen, modest] = await Promise.all([site.guest(), site.guest()]);
  await pause('review');
  const many = await askAll(keen, Array(4).fill(SHORT));
  const [one] = await storeGames(site, modest, [SHORT], { isPublic: true });
  await Promise.all([1, 2, 3].map(() => modest.post(`/games/${one}/review`)));
  expect(await reviewJobs(one)).toHaveLength(1);
  expect((await state(modest, one)).place).toBeLessThanOrEqual(3);
  expect(await state(keen, many[3])).toMatchObject({ status: 'queued', place: 5, progress: 0 });

  expect((await keen.request('DELETE', `/games/${one}/review`)).status).toBe(403);
  expect(await modest.delete(`/games/${one}/review`)).toEqual({ status: 'none' });
  expect((await state(keen, many[3])).place).toBe(4);
});

test('reviews beyond eight wait in bulk, behind which neither a bot nor another user waits', async () => {
  const [keen, other] = await Promise.all([site.guest(), site.guest()]);
  await pause('review');
  flag('hold', true);
  const ids = await askAll(keen, [...Array(8).fill(SHORT), ...Array(6).fill(LONGER)]);
  for (const id of ids.slice(0, 8)) await keen.delete(`/games/${id}/review`);
  await resume('review');
  await until(async () => (await slots()).filter(({ job }) => job?.class === 'bulk').length === 2);

  await gameAtPly(other, await startBotGame(other, { color: 'black' }), 1);
  const [awaited] = await askAll(other, [SHORT]);
  await stateWhen(other, awaited, ({ provisional }) => provisional);
  expect((await state(keen, ids.at(-1))).status).toBe('queued');

  await keen.post(`/games/${ids.at(-1)}/review`);
  expect((await reviewJobs(ids.at(-1))).map((job) => job.class)).toContain(2);
});

test("the sweep's labels are shown while every engine refines them, and a bot's move cuts in", async () => {
  const player = await site.guest();
  flag('hold', true);
  const [id] = await storeGames(site, player, [LONGER]);
  await player.post(`/games/${id}/review`);
  const sweep = await stateWhen(player, id, ({ provisional }) => provisional);
  expect(sweep).toMatchObject({ status: 'running', requested_effort: 'standard' });
  expect(sweep.moves).toHaveLength(13);
  expect(sweep.nodes).toBeLessThanOrEqual(13 * 30_000);
  await until(async () => (await slots()).filter(({ job }) => job?.subject_id === id).length === 2);

  const game = await startBotGame(player, { color: 'black' });
  await until(async () => (await reviewJobs(id)).some((job) => job.interruptions > 0));
  flag('hold', false);
  await gameAtPly(player, game, 1);
});

test('killing Stockfish or the daemon, or wiping Redis, loses and doubles nothing', async () => {
  const player = await site.guest();
  const [calm, troubled] = await storeGames(site, player, [LONGER, LONGER]);
  const undisturbed = await reviewOf(player, { id: calm });
  await site.sql('DELETE FROM opening_findings');
  const running = () => until(async () => (await slots()).find(({ job }) => job?.subject_id === troubled));

  flag('hold', true);
  await player.post(`/games/${troubled}/review`, QUICK);
  await stateWhen(player, troubled, ({ provisional }) => provisional);
  signalIfAlive((await running()).pid, 'SIGKILL');
  await until(async () => (await reviewJobs(troubled)).some((job) => job.failures === 1));

  await site.kill('engine');
  const wiped = await run('redis-cli', ['-s', `${site.state}/run/redis.sock`, 'flushall'], { check: true });
  expect(wiped.stdout).toBe('OK\n');
  expect((await state(player, troubled)).provisional).toBe(true);
  flag('hold', false);
  expect(await done(player, troubled)).toEqual(undisturbed);
  expect(await site.sql(`SELECT count(*) FROM review_moves WHERE game_id = ${troubled}`)).toBe('13');
  expect(await reviewJobs(troubled)).toEqual([]);
});

test('a job that keeps killing the engine fails visibly, and an admin retries it', async () => {
  const player = await site.guest();
  flag('poison', true);
  const [bad, good] = await askAll(player, ['h4 e5', SHORT]);
  const failed = await stateWhen(player, bad, ({ status }) => status === 'failed');
  expect(failed.failure).toMatch(/engine died of signal 9/);
  await done(player, good);

  const page = await openPage('/admin/queue', { as: admin });
  const failures = page.getByRole('region', { name: 'Failures' });
  await failures.getByText(/engine died of signal 9/).waitFor();
  await page
    .getByRole('cell', { name: /^Stockfish/ })
    .first()
    .waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);
  await page.getByRole('button', { name: 'Pause Awaited reviews' }).click();
  await page.getByText('Paused', { exact: true }).waitFor();
  await failures.getByRole('button', { name: /^Retry/ }).click();
  await page
    .getByRole('region', { name: 'Next to start' })
    .getByText(/^review #/)
    .waitFor();
  flag('poison', false);
  await page.getByRole('button', { name: 'Resume Awaited reviews' }).click();
  await done(player, bad);
});

test('long jobs, making drills and mining puzzles, outlast an engine that dies now and then', async () => {
  const players = [await site.guest(), await site.guest()];
  const unfinished = () => site.rows('SELECT kind, class, status, error FROM jobs WHERE class IN (2, 3)');
  await pause('bulk');
  await site.sql('INSERT INTO mined_games SELECT id FROM games ON CONFLICT DO NOTHING');
  let game = await roomGame(...players);
  for (const uci of QUEENS_LEFT_HANGING.split(' ')) game = await move(players[game.turn], game, uci);
  await players[0].post(`/games/${game.id}/resign`);
  await done(players[0], game.id);
  const before = await admin.patch('/admin/puzzles', { mining: true });
  expect((await unfinished()).map(({ kind }) => kind).sort()).toEqual(['drills', 'puzzle_mining']);

  flag('frail', true);
  await pause('review');
  await resume('bulk');
  // After its first accident, a job waits among the awaited reviews.
  await until(async () =>
    (await unfinished()).some((job) => job.class === 2 && /engine died/.test(job.error)),
  );
  await resume('review');
  await until(async () => (await unfinished()).every(({ status }) => status === 'failed'));
  expect(await unfinished()).toEqual([]);
  expect(await site.sql(`SELECT count(*) FROM drills WHERE game_id = ${game.id}`)).toBe('12');
  expect(await admin.get('/admin/puzzles')).toMatchObject({ unmined: 0, homegrown: before.homegrown + 1 });
});

test('the command line and Prometheus give the same figures, and the command line acts', async () => {
  const queue = async (...args) => (await site.cli(['queue', ...args], { check: true })).stdout;
  expect(await queue('pause', 'review')).toMatch(/^review .* paused$/m);
  const player = await site.guest();
  const [first] = await askAll(player, [SHORT, SHORT]);
  const figures = JSON.parse(await queue('--json'));
  expect(figures).toMatchObject({ failed: 0, waiting: [{ subject_id: first }, {}] });
  expect(figures.classes[2]).toMatchObject({ name: 'review', queued: 2, paused: true });
  expect(figures.classes[2].oldest_wait_ms).toBeGreaterThan(0);
  expect(figures.throughput).toHaveLength(60);
  expect(figures.throughput.some(({ done }) => done.review > 0)).toBe(true);

  for (const metrics of [await admin.get('/admin/metrics'), await queue('--prometheus')]) {
    expect(metrics).toContain('flightsquare_jobs_queued{class="review"} 2\n');
    expect(metrics).toContain('flightsquare_jobs_paused{class="review"} 1\n');
    expect(metrics).toMatch(
      /^flightsquare_engine_nodes_total\{daemon=".+",slot="\d+",lane="foreground"\} [1-9]/m,
    );
    for (const line of metrics.trim().split('\n'))
      expect(line).toMatch(/^# (HELP|TYPE) \w+ .|^\w+\{.+\} [\d.]+$/);
  }

  const job = figures.waiting[0].id;
  expect((await admin.request('POST', `/admin/jobs/${job}/retry`)).status).toBe(409);
  await queue('cancel', job);
  expect(await state(player, first)).toEqual({ status: 'none' });
  expect((await admin.request('DELETE', `/admin/jobs/${job}`)).status).toBe(404);
  expect(await site.cli(['queue', 'pause', 'everything'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('classes of job'),
  });
});
