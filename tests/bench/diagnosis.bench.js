// The diagnosis: its false alarms, the error of the estimated rating, its speed, and how soon it follows an import.
// DIAGNOSIS_PARTS=alarms,rating,speed,import chooses among them.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { dataFile, run } from '../support/index.js';
import { processesIn } from '../support/processes.js';
import { percentile, report, seconds, shell, UNCHECKED, withSite } from './measure.js';
import { cpuSeconds } from './process-cpu.js';

/** The account with 2,089 games. */
const PLAYER = 'player00009';
const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;

async function linesOf(program, ...args) {
  const { stdout } = await run(`build/model/${program}`, args, { check: true });
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

async function alarms() {
  for (const games of [30, 100, 250]) {
    const players = await linesOf('diagnosis_alarms', dataFile('humans/test.pgn.gz'), String(games));
    const share = mean(players.map((habits) => habits.length > 0));
    report(`Players of ${games} games and no habit who are told of one`, 100 * share, '%');
  }
}

async function rating() {
  const rows = await linesOf('played_rating', 'report', dataFile('humans/train.pgn.zst'));
  const miss = (row) => row.estimate - row.rating;
  for (const games of new Set(rows.map((row) => row.games))) {
    const some = rows.filter((row) => row.games === games);
    const within = mean(some.map((row) => Math.abs(miss(row)) <= 2 * row.deviation));
    console.log(`The estimate from ${games} games, for ${some.length} held-out players:`);
    report('  Root mean square error', Math.sqrt(mean(some.map((row) => miss(row) ** 2))), 'points');
    report('  Bias', mean(some.map(miss)), 'points');
    report('  Deviation that it claims', mean(some.map((row) => row.deviation)), 'points');
    report('  Within the range that is shown', 100 * within, '%', '95');
  }
  const ratings = rows.filter((row) => row.games === 20).map((row) => row.rating);
  const middle = mean(ratings);
  report(
    'Error of guessing their mean rating',
    Math.sqrt(mean(ratings.map((one) => (one - middle) ** 2))),
    'points',
  );
}

/** The costliest case: every game has clocks, and the latest 2,000 have reviews. */
function speed() {
  return withSite({}, async (site) => {
    const user = await site.user(undefined, UNCHECKED);
    const file = `${site.state}/many.pgn`;
    await shell('build/tests/bench/make_games "$1" 20000 1 >"$2"', dataFile('games.pgn'), file);
    await site.cli(['import', file, '--user', user.username, '--json']);
    await site.sql(`
      UPDATE games SET owner_seat = id % 2, clock_kind = 'fischer', clock_initial = 600, clock_increment = 0,
        ply_clocks = ARRAY(SELECT 600000 - 2345 * n FROM generate_series(1, ply_count) n);
      INSERT INTO reviews (game_id, effort, engine, nodes, accuracy, phase_accuracy, counts, body)
      SELECT id, 'quick', '', 0, '{80,80}', '{{80,80,80},{80,80,80}}', '{}', '{}' FROM games ORDER BY played_at DESC, id DESC LIMIT 2000;
      INSERT INTO review_moves (game_id, ply, seat, phase, label, loss, win_before, missed_chance, move, best, reason)
      SELECT id, ply, ply % 2, 'middlegame', CASE WHEN ply % 7 = 6 THEN 'mistake' ELSE 'best' END, 12, 50, false, 'e2e4', 'e2e4', 'allows_fork'
      FROM reviews JOIN games ON id = game_id, generate_series(0, ply_count - 1) ply;
      INSERT INTO jobs (kind, class, turn) VALUES ('search_index', 4, 1);
      ANALYZE`);
    while ((await site.sql('SELECT count(*) FROM search_changes')) !== '0') await sleep(1000);
    const { games, reviewed } = await user.get('/diagnosis');
    if (games !== 1000 || reviewed !== 300)
      throw new Error(`It read ${games} games and ${reviewed} reviews.`);
    const times = [];
    const before = siteCpu(site);
    for (let turn = 0; turn < 40; turn++) times.push(1000 * (await seconds(() => user.get('/diagnosis'))));
    report('A diagnosis, with 20,000 games: median', percentile(times, 0.5), 'ms', 'under 100');
    report('  At p95', percentile(times, 0.95), 'ms', 'under 100');
    report('  Processor time of the whole site', (1000 * (siteCpu(site) - before)) / times.length, 'ms');
  });
}

function siteCpu(site) {
  return processesIn(site.state).reduce((sum, { pid }) => {
    try {
      return sum + cpuSeconds(pid).own;
    } catch {
      return sum; // It has just ended.
    }
  }, 0);
}

function afterImport() {
  return withSite({ AUTO_REVIEW: 'standard', ENGINES: 2 }, async (site) => {
    const user = await site.user(undefined, UNCHECKED);
    await user.put('/account/player-names', { names: [PLAYER] });
    const file = `${site.state}/own.pgn`;
    const games = readFileSync(dataFile('games.pgn'), 'utf8').split(/\n\n(?=\[)/);
    writeFileSync(file, games.filter((game) => game.includes(`"${PLAYER}"]`)).join('\n\n'));
    const [began, cpuBefore] = [performance.now(), siteCpu(site)];
    async function reach(what, isDone, target) {
      while (!isDone(await user.get('/diagnosis'))) await sleep(2000);
      report(what, (performance.now() - began) / 1000, 's', target);
      report('  Processor time of the whole site, over two cores', (siteCpu(site) - cpuBefore) / 2, 's');
    }
    await site.cli(['import', file, '--user', user.username, '--json']);
    await reach(
      'From an import of 2,089 games to a diagnosis with no engine',
      (now) => now.weaknesses.length > 0,
    );
    await reach('To one with the causes of errors', (now) => now.reviewed >= now.least_reviewed, 'under 180');
    if (process.env.DIAGNOSIS_PARTS === undefined)
      await reach('To all 60 first reviews', (now) => now.reviewed >= 60);
  });
}

const PARTS = { alarms, rating, speed, import: afterImport };
if (dataFile('games.pgn') && dataFile('humans/test.pgn.gz')) {
  for (const name of process.env.DIAGNOSIS_PARTS?.split(',') ?? Object.keys(PARTS)) await PARTS[name]();
} else console.log('Diagnosis: skipped, as the public test data is absent.');
