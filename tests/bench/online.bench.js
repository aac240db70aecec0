// LIVE_GAMES games at a move every two seconds, with heartbeats, through nginx and real sockets: alone, and then
// while bulk reviews fill the cores.
import { open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { dataFile } from '../support/index.js';
import { percentile, queueBulkReviews, report, shell, withSite } from './measure.js';
import { openTables } from './move-load.js';
import { stolenSeconds } from './process-cpu.js';

const GAMES = dataFile('games.pgn');
const TABLES = Number(process.env.LIVE_GAMES ?? 2500);
const PLIES = Number(process.env.LIVE_PLIES ?? 30);
const EVERY_MS = 2000;
const STALL_MS = 40;

/** On the load generator's clock. */
const now = () => Number(process.hrtime.bigint()) / 1e6;

/** A move waits for the disk, so flushes of another file are timed beside it, as `[began, ms]`. */
async function timeFlushes(site, during) {
  const flushes = [];
  const file = await open(`${site.state}/flushed`, 'w');
  let going = true;
  for (Promise.allSettled([during]).then(() => (going = false)); going; await sleep(25)) {
    await file.write('x', 0);
    const began = now();
    await file.datasync();
    flushes.push([began, now() - began]);
  }
  await file.close();
  return flushes;
}

async function playPaced(site, tables, what) {
  const stolenBefore = stolenSeconds();
  const paced = tables.play(`paced ${PLIES} ${EVERY_MS}`);
  const [{ delays, moves, refused, lost, cost }, flushes] = await Promise.all([
    paced,
    timeFlushes(site, paced),
  ]);
  const stalls = flushes.filter(([, ms]) => ms > STALL_MS);
  const clear = delays.filter(
    ([sent, ms]) => !stalls.some(([began, took]) => began < sent + ms && sent < began + took),
  );
  const delayAt = (pairs, share) =>
    percentile(
      pairs.map(([, ms]) => ms),
      share,
    ) ?? NaN;
  report(`${TABLES} games ${what}: a move's median delay`, delayAt(delays, 0.5), 'ms');
  report("  p99, apart from the disk's stalls", delayAt(clear, 0.99), 'ms', 'under 50');
  report('  p99 of all', delayAt(delays, 0.99), 'ms');
  report(
    `  moves under way in a flush of over ${STALL_MS} ms`,
    100 * (1 - clear.length / delays.length),
    '%',
  );
  report('  the slowest flush', delayAt(flushes, 1), 'ms');
  report(`  refused or lost, of ${moves}`, refused + lost, '', '0');
  report(
    "  the site's CPU, without its engines",
    ((cost.postgres + cost.flightsquare + cost.nginx) * TABLES) / EVERY_MS,
    'cores',
  );
  report("  time for which a virtual machine's host held a core back", stolenSeconds() - stolenBefore, 's');
}

async function measure(site) {
  await site.cli(['queue', 'pause', 'bulk']);
  await queueBulkReviews(site, GAMES, 300);
  const tables = await openTables(site, TABLES);
  await shell('sync');
  await playPaced(site, tables, 'alone');
  await site.cli(['queue', 'resume', 'bulk']);
  await playPaced(site, tables, 'beside reviews');
  const reviewed = Number(await site.sql('SELECT count(*) FROM review_moves'));
  report('  bulk reviews meanwhile', reviewed / ((PLIES * EVERY_MS) / 60_000), 'plies a minute');
  tables.close();
}

if (GAMES) await withSite({ FIRST_MOVE_S: 600 }, measure);
