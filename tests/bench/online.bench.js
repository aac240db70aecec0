// 1,000 games at a move every two seconds, through nginx and real sockets, while bulk reviews run; then flat out.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { dataFile } from '../support/index.js';
import { roomGame } from '../support/play.js';
import { randomGame, seeded } from '../support/random.js';
import { percentile, queueBulkReviews, report, seconds, shell, UNCHECKED, withSite } from './measure.js';
import { rawClient } from './raw-http.js';

const GAMES = dataFile('games.pgn');
const TABLES = 1000;
const EVERY_MS = 2000;
const PACED_PLIES = 30;
const FLAT_OUT_PLIES = 30;
const CLIENTS = 16;

const random = seeded(1);
const SCRIPTS = Array.from({ length: 60 }, () => randomGame(random, PACED_PLIES + FLAT_OUT_PLIES + 1))
  .filter((chess) => !chess.isGameOver())
  .map((chess) => chess.history({ verbose: true }).map(({ lan }) => lan));

async function seat(site, index, delays) {
  const players = [await site.guest(UNCHECKED), await site.guest(UNCHECKED)];
  const { id } = await roomGame(...players, { clock: { initial: 1800, increment: 5 } });
  const table = {
    id,
    cookies: players.map(({ headers }) => headers.cookie),
    moves: SCRIPTS[index % SCRIPTS.length],
    sentAt: [],
  };
  table.sockets = await Promise.all(players.map((player) => player.live()));
  table.sockets.forEach(({ socket }, side) =>
    socket.removeAllListeners('message').on('message', (bytes) => {
      const ply = Number(bytes.latin1Slice(0, 800).match(/"ply_count":(\d+)/)?.[1]) - 1;
      if (ply >= 0 && ply % 2 !== side && ply < PACED_PLIES)
        delays.push(performance.now() - table.sentAt[ply]);
    }),
  );
  return table;
}

function play(http, table, ply) {
  table.sentAt[ply] = performance.now();
  return http.send(
    table.cookies[ply % 2],
    'POST',
    `/games/${table.id}/moves?since=${ply}`,
    `{"ply":${ply},"move":"${table.moves[ply]}"}`,
  );
}

async function playPaced(http, tables) {
  const replies = [];
  const began = performance.now();
  for (let n = 0; n < TABLES * PACED_PLIES; n++) {
    const wait = began + (n * EVERY_MS) / TABLES - performance.now();
    if (wait > 0) await sleep(wait);
    replies.push(play(http, tables[n % TABLES], Math.floor(n / TABLES)));
  }
  return (await Promise.all(replies)).filter((status) => status !== 200).length;
}

/** A move waits for the disk, so the disk's own stalls are timed beside it. */
async function flushTimes(site, during) {
  const times = [];
  const file = await open(`${site.state}/flushed`, 'w');
  let going = true;
  for (during.finally(() => (going = false)); going; await sleep(50)) {
    await file.write('x', 0);
    times.push(1000 * (await seconds(() => file.datasync())));
  }
  await file.close();
  return times;
}

async function playFlatOut(http, tables) {
  const waiting = [...tables];
  async function work() {
    for (let table; (table = waiting.pop());)
      for (let ply = PACED_PLIES; ply < PACED_PLIES + FLAT_OUT_PLIES; ply++)
        assert.equal(await play(http, table, ply), 200);
  }
  return (
    (TABLES * FLAT_OUT_PLIES) / (await seconds(() => Promise.all(Array.from({ length: CLIENTS }, work))))
  );
}

async function pgbench(site) {
  await site.sql(
    'CREATE TABLE bench AS SELECT id, 0 AS n FROM generate_series(1, 1000) id; ALTER TABLE bench ADD PRIMARY KEY (id)',
  );
  writeFileSync(
    `${site.state}/bench.sql`,
    '\\set id random(1, 1000)\nUPDATE bench SET n = n + 1 WHERE id = :id;\n',
  );
  const command = `pgbench -n -M prepared -c ${CLIENTS} -T 10 -f "$1/bench.sql" -h "$1/run" -p 5432 -U flightsquare postgres`;
  return Number((await shell(command, site.state)).stdout.match(/tps = ([\d.]+)/)[1]);
}

async function measure(site) {
  const reviewer = await queueBulkReviews(site, GAMES, 300);
  await site.cli(['queue', 'pause', 'bulk']);
  const delays = [];
  const tables = [];
  for (let index = 0; index < TABLES; index += 10)
    tables.push(...(await Promise.all(Array.from({ length: 10 }, (_, n) => seat(site, index + n, delays)))));
  await shell('sync');
  await site.cli(['queue', 'resume', 'bulk']);

  const http = rawClient(site.url);
  const paced = playPaced(http, tables);
  const [refused, flushes] = await Promise.all([paced, flushTimes(site, paced)]);
  const reviewed = Number(await site.sql('SELECT count(*) FROM review_moves'));
  await reviewer.delete('/archive/reviews');
  await sleep(2000);
  report(`${TABLES} games: a move reaches the opponent, median`, percentile(delays, 0.5), 'ms');
  report('  p99', percentile(delays, 0.99), 'ms', 'under 50');
  report('  the slowest flush of the disk meanwhile', Math.max(...flushes), 'ms');
  report(
    `  refused or lost, of ${TABLES * PACED_PLIES}`,
    Math.max(refused, TABLES * PACED_PLIES - delays.length),
    '',
    '0',
  );
  report('  bulk reviews meanwhile', reviewed / ((PACED_PLIES * EVERY_MS) / 60_000), 'plies a minute');

  const peak = await playFlatOut(http, tables);
  const updates = await pgbench(site);
  report('Peak durable moves, each pushed to both players', peak, 'a second');
  report('  pgbench, one durable row', updates, 'a second');
  report('  share', (100 * peak) / updates, '%', '25 as an aim');
  http.close();
  tables.forEach(({ sockets }) => sockets.forEach((socket) => socket.close()));
}

if (GAMES) await withSite({ FIRST_MOVE_S: 600 }, measure);
