// Moves as fast as they are answered, through nginx and real sockets: beside pgbench, and beside an earlier commit.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { withSiteOf } from './baseline.js';
import { report, shell, withSite } from './measure.js';
import { openTables } from './move-load.js';

const BASELINE = '5d4c52c';
const SETTINGS = { FIRST_MOVE_S: 600 };
const TABLES = 256;
const PLIES = 30;
const CLIENTS = [16, 64, 128];
const PROGRAMS = {
  postgres: 'PostgreSQL',
  flightsquare: 'workers',
  nginx: 'nginx',
  generator: 'load generator',
};

const total = ({ cost }) => cost.postgres + cost.flightsquare + cost.nginx;
const best = (runs) => runs.toSorted((a, b) => b.rate - a.rate)[0];

async function playFlat(tables, plies, clients) {
  const run = await tables.play(`flat ${plies} ${clients}`);
  assert.deepEqual([run.refused, run.lost], [0, 0], 'A move was refused, or a push lost.');
  return { ...run, rate: (1000 * run.moves) / run.ms };
}

async function pgbench(site, clients) {
  await site.sql(`DROP TABLE IF EXISTS bench;
    CREATE TABLE bench AS SELECT id, 0 AS n FROM generate_series(1, 1000) id; ALTER TABLE bench ADD PRIMARY KEY (id)`);
  writeFileSync(
    `${site.state}/bench.sql`,
    '\\set id random(1, 1000)\nUPDATE bench SET n = n + 1 WHERE id = :id;\n',
  );
  const command = `pgbench -n -M prepared -c ${clients} -T 5 -f "$1/bench.sql" -h "$1/run" -p 5432 -U flightsquare postgres`;
  return { rate: Number((await shell(command, site.state)).stdout.match(/tps = ([\d.]+)/)[1]) };
}

function reportCost(what, run) {
  report(`CPU for a move, ${what}`, total(run), 'ms');
  for (const [program, name] of Object.entries(PROGRAMS))
    report(`  ${name}${program === 'generator' ? ', not counted above' : ''}`, run.cost[program], 'ms');
}

async function measurePeak(site, earlier) {
  const [tables, earlierTables] = [await openTables(site, TABLES), await openTables(earlier, TABLES)];
  for (const warmed of [tables, earlierTables]) await playFlat(warmed, 2, CLIENTS.at(-1));
  const [ours, theirs, updates] = [[], [], []];
  for (const clients of CLIENTS) {
    await shell('sync');
    theirs.push(await playFlat(earlierTables, PLIES, clients));
    ours.push(await playFlat(tables, PLIES, clients));
    updates.push(await pgbench(site, clients));
    report(`Durable moves, each pushed to both players, ${clients} clients`, ours.at(-1).rate, 'a second');
    report(`  commit ${BASELINE}`, theirs.at(-1).rate, 'a second');
    report('  pgbench, one durable row', updates.at(-1).rate, 'a second');
  }
  report(
    "The peak, against pgbench's",
    (100 * best(ours).rate) / best(updates).rate,
    '%',
    '20, and 50 as an aim',
  );
  report(`  against commit ${BASELINE}'s`, best(ours).rate / best(theirs).rate, 'times', '2.5');
  reportCost(`at the peak of ${BASELINE}`, best(theirs));
  reportCost('at the peak', best(ours));
  reportCost('when each comes alone', await playFlat(tables, 4, 1));
  [tables, earlierTables].forEach(({ close }) => close());
}

/** Young and old games take turns, since a shared machine's speed drifts. */
async function measureLength(site) {
  const [tables, late, turns, plies] = [64, 240, 4, 15];
  const [young, old] = [await openTables(site, tables), await openTables(site, tables)];
  await playFlat(young, 10, tables);
  await playFlat(old, late, tables);
  const sums = new Map([young, old].map((games) => [games, { ms: 0, bytes: 0 }]));
  for (let turn = 0; turn < turns; turn++) {
    for (const [games, sum] of sums) {
      const run = await playFlat(games, plies, CLIENTS[0]);
      sum.ms += total(run) / turns;
      sum.bytes += run.bytes / turns;
    }
  }
  for (const [games, from] of [
    [young, 10],
    [old, late],
  ]) {
    report(`CPU for a move at plies ${from}-${from + turns * plies}`, sums.get(games).ms, 'ms');
    report('  its push', sums.get(games).bytes, 'bytes');
    games.close();
  }
  report('  late against early', sums.get(old).ms / sums.get(young).ms, 'times', '1');
}

await withSite(SETTINGS, async (site) => {
  await site.sql(`ALTER SYSTEM SET max_connections = ${CLIENTS.at(-1) + 100}`); // for pgbench
  await site.down();
  await site.up();
  await withSiteOf(BASELINE, SETTINGS, (earlier) => measurePeak(site, earlier));
  await measureLength(site);
});
