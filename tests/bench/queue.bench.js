// What 3,000 bulk reviews do to a bot's move and to another user's review, and how well they use the machine.
import { setTimeout as sleep } from 'node:timers/promises';
import { dataFile, until } from '../support/index.js';
import { FOOLS_MATE, localGame } from '../support/play.js';
import { processesIn } from '../support/processes.js';
import { percentile, queueBulkReviews, report, seconds, UNCHECKED, withSite } from './measure.js';
import { cpuSeconds } from './process-cpu.js';

const GAMES = dataFile('games.pgn');
const WATCHED_S = 30;

async function botAnswerP99(site) {
  const client = await site.guest(UNCHECKED);
  const live = await client.live();
  const times = [];
  for (let n = 0; n < 200; n++) {
    const answered = new Promise((done) =>
      live.socket.on('message', (text) => text.includes('"ply_count":1,') && done()),
    );
    times.push(
      await seconds(() =>
        Promise.all([client.post('/games', { opponent: { bot: 'heron' }, color: 'black' }), answered]),
      ),
    );
    live.socket.removeAllListeners('message');
    await sleep(40);
  }
  live.close();
  return 1000 * percentile(times, 0.99);
}

async function measureUse(site) {
  const cpu = (wanted) =>
    processesIn(site.state)
      .filter(({ name }) => name === wanted)
      .reduce((sum, { pid }) => sum + cpuSeconds(pid).own, 0);
  const sample = () => ({
    engines: cpu('stockfish'),
    ours: cpu('flightsquare'),
    database: cpu('postgres'),
  });
  const before = sample();
  await sleep(WATCHED_S * 1000);
  const after = sample();
  const spent = (key) => after[key] - before[key];
  const all = spent('engines') + spent('ours') + spent('database');
  report('Bulk: the engines’ share of both cores', (100 * spent('engines')) / (2 * WATCHED_S), '%', '95');
  report('  our own code’s share of the CPU', (100 * spent('ours')) / all, '%', 'under 5');
  report('  PostgreSQL’s', (100 * spent('database')) / all, '%');
}

async function measure(site) {
  await botAnswerP99(site); // warms the engines and the connections
  const idle = await botAnswerP99(site);
  await queueBulkReviews(site, GAMES, 3000);
  await measureUse(site);
  const loaded = await botAnswerP99(site);
  report('A bot’s answer on an idle site, p99', idle, 'ms');
  report('  longer behind 3,000 bulk reviews by', loaded - idle, 'ms', 'under 100');
  const waits = [];
  for (let n = 0; n < 5; n++) {
    const client = await site.guest(UNCHECKED);
    const path = `/games/${(await localGame(client, FOOLS_MATE)).id}/review`;
    waits.push(
      await seconds(() =>
        client
          .post(path)
          .then(() => until(async () => (await client.get(path)).status !== 'queued', { interval: 5 })),
      ),
    );
    await until(async () => (await client.get(path)).status === 'done');
  }
  report('Another user’s review starts, worst of five', 1000 * Math.max(...waits), 'ms', 'under 1,000');
}

if (GAMES) await withSite({}, measure);
