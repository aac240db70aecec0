// Reading and importing beside pgn-extract and Scid, then searching. ARCHIVE_GAMES sets the size that is searched.
import { writeFileSync } from 'node:fs';
import { dataFile, RELEASE_PROGRAM, scratchFolder, until } from '../support/index.js';
import { seeded } from '../support/random.js';
import { measureDepth } from './deep-search.js';
import { peakMegabytes, percentile, report, seconds, shell, UNCHECKED, withSite } from './measure.js';
import { cpuByProgram } from './process-cpu.js';

const SOURCE = dataFile('games.pgn');
const STORED = Number(process.env.ARCHIVE_GAMES ?? 1_000_000);
const IMPORTED = Math.min(STORED, 200_000);
const IMPORT_TURNS = 3;
const PATIENCE = { timeout: 1_800_000, interval: 500 };

const makeGames = (path, count, seed) =>
  shell('build/tests/bench/make_games "$1" "$2" "$3" >"$4"', SOURCE, `${count}`, `${seed}`, path);

/** They take turns, and each one's best counts, since a shared machine's speed drifts by half. */
async function measureReading() {
  let [theirs, ours] = [Infinity, Infinity];
  const timed = (command) =>
    seconds(() => shell(`taskset -c 0 ${command} >/dev/null 2>&1 || true`, SOURCE, RELEASE_PROGRAM));
  for (let turn = 0; turn < 10; turn++) {
    theirs = Math.min(theirs, await timed('/usr/games/pgn-extract -s -r "$1"'));
    ours = Math.min(ours, await timed('"$2" pgn check "$1"'));
  }
  report('pgn check on one core, against pgn-extract -s -r', theirs / ours, 'times', '5');
}

async function importInto(site, file) {
  const before = cpuByProgram(site);
  let took;
  const peak = await peakMegabytes(site, async () => {
    took = await seconds(() =>
      site.cli(['import', file, '--collection', 'Bench', '--json'], { check: true }),
    );
  });
  const after = cpuByProgram(site);
  return {
    took,
    peak,
    postgres: after.postgres - before.postgres,
    daemon: after.flightsquare - before.flightsquare,
  };
}

function importIntoScid(folder, file) {
  const script = `set base [sc_base create ${folder}/scid]\nsc_base import $base ${file}\nsc_base close $base\nexit\n`;
  writeFileSync(`${folder}/scid.tcl`, script);
  return seconds(() => shell('rm -f "$1"/scid.s*; /usr/games/tkscid "$1/scid.tcl"', folder));
}

/** These take turns too, each into an empty store. Our last turn is into `site`. */
async function measureImport(site, folder) {
  const file = `${folder}/first.pgn`;
  await makeGames(file, IMPORTED, 1);
  const yardstick = await seconds(() => shell('/usr/games/pgn-extract -s -r "$1" 2>/dev/null', file));
  const [scids, runs] = [[], []];
  for (let turn = 1; turn <= IMPORT_TURNS; turn++) {
    await shell('sync');
    scids.push(await importIntoScid(folder, file));
    runs.push(
      await (turn < IMPORT_TURNS ? withSite({}, (spare) => importInto(spare, file)) : importInto(site, file)),
    );
  }
  const [scid, ours] = [Math.min(...scids), runs.toSorted((a, b) => a.took - b.took)[0]];
  report('pgn-extract -s -r', IMPORTED / yardstick, 'games/s');
  report('Scid, importing', IMPORTED / scid, 'games/s');
  report(`import of ${IMPORTED} games`, IMPORTED / ours.took, 'games/s');
  report('  against pgn-extract', yardstick / ours.took, 'times', '2');
  report('  against Scid', scid / ours.took, 'times', '1, and 1.5 as an aim');
  report("  PostgreSQL's CPU", ours.postgres, 's');
  report("  the daemon's CPU", ours.daemon, 's');
  report('  the largest of our processes', Math.max(...runs.map(({ peak }) => peak)), 'MB', 'under 200');
}

async function fill(site, folder) {
  const rest = `${folder}/rest.pgn`;
  if (STORED > IMPORTED) await makeGames(rest, STORED - IMPORTED, 2);
  const index = async () => JSON.parse((await site.cli(['search', 'index', '--json'])).stdout);
  const peak = await peakMegabytes(site, async () => {
    if (STORED > IMPORTED)
      await site.cli(['import', rest, '--collection', 'Bench', '--json'], { check: true });
    await until(async () => (await index()).waiting === 0, PATIENCE);
  });
  const { games, build_ms: ms, bytes } = await index();
  report(`The largest of our processes, up to ${games} games`, peak, 'MB', 'under 200');
  report('Building the search index', ms / 1000, 's');
  report('  its size', bytes / 1e6, 'MB');
}

async function measureSearch(site) {
  const client = await site.guest(UNCHECKED);
  const [{ id }] = (await client.get('/collections')).collections;
  const random = seeded(1);
  const pick = (values) => values[random(values.length)];
  const fens = [];
  const steps = [];
  for (let walk = 0; walk < 15; walk++) {
    for (const moves = []; moves.length < 14;) {
      const { fen } = await client.post('/positions', { moves });
      fens.push(encodeURIComponent(fen));
      let reply;
      steps.push(
        await seconds(
          async () => (reply = await client.get(`/explorer?collection=${id}&fen=${fens.at(-1)}`)),
        ),
      );
      if (reply.moves.length === 0) break;
      moves.push(pick(reply.moves.slice(0, 3)).uci);
    }
  }
  const searches = {
    'no filter': () => '',
    player: () => `player=player${String(1 + random(3000)).padStart(5, '0')}`,
    event: () => `event=${pick(['blitz', 'rated+rapid', 'arena'])}`,
    result: () => `result=${pick(['white', 'black', 'draw'])}`,
    opening: () => `opening=${pick(['sicilian', 'french', 'B20', 'C50', 'gambit'])}`,
    date: () => `from=${2013 + random(12)}-01-01&to=2025-06-30`,
    clock: () => `clock=${pick(['bullet', 'blitz', 'rapid', 'classical'])}`,
    position: () => `fen=${pick(fens)}`,
    'several at once': () => `fen=${pick(fens)}&result=draw&clock=blitz&from=2016-01-01`,
  };
  report('An explorer step, p95', 1000 * percentile(steps, 0.95), 'ms', 'under 50');
  for (const [name, query] of Object.entries(searches)) {
    const times = [];
    for (let n = 0; n < 60; n++)
      times.push(await seconds(() => client.get(`/games?collection=${id}&${query()}`)));
    report(`A page of a search by ${name}, p95`, 1000 * percentile(times, 0.95), 'ms', 'under 50');
  }
  await measureDepth(client, `collection=${id}`, `${STORED} games`, 2000);
}

if (SOURCE) {
  await measureReading();
  await scratchFolder((folder) =>
    withSite({}, async (site) => {
      await measureImport(site, folder);
      await fill(site, folder);
      await measureSearch(site);
    }),
  );
}
