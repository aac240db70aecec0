// The same reviews on one engine host and on two, each host in its own network namespace and on its own core.
import { dataFile, firstGames, RELEASE_PROGRAM, until } from '../support/index.js';
import { canMakeNamespaces, startHosts } from '../support/hosts.js';
import { importPgn } from '../support/play.js';
import { processesIn } from '../support/processes.js';
import { report, seconds } from './measure.js';
import { cpuSeconds } from './process-cpu.js';

const GAMES = dataFile('games.pgn');
const COUNT = 24;

async function reviewAll(hosts, working) {
  await hosts.sql('TRUNCATE opening_findings');
  const user = await hosts.web1.guest();
  await importPgn(user, firstGames(GAMES, COUNT).join(''));
  const cpu = () =>
    working.flatMap(({ state }) => processesIn(state)).reduce((sum, { pid }) => sum + cpuSeconds(pid).own, 0);
  const before = cpu();
  const took = await seconds(async () => {
    await user.post('/archive/reviews', { effort: 'quick' });
    await until(async () => (await user.get('/archive/reviews')).waiting === 0, {
      timeout: 600_000,
      interval: 250,
    });
  });
  return { anHour: (3600 * COUNT) / took, aCpuSecond: COUNT / (cpu() - before) };
}

if (GAMES && (await canMakeNamespaces())) {
  const launchers = { engine1: ['taskset', '-c', '0'], engine2: ['taskset', '-c', '1'] };
  const hosts = await startHosts({ program: RELEASE_PROGRAM, launchers });
  try {
    const two = await reviewAll(hosts, [hosts.engine1, hosts.engine2]);
    await hosts.engine2.down();
    const one = await reviewAll(hosts, [hosts.engine1]);
    report('Quick reviews on one engine host', one.anHour, 'an hour');
    report('  on two', two.anHour / one.anHour, 'times as many', 'close to 2');
    report('  for each CPU second, against one', (100 * two.aCpuSecond) / one.aCpuSecond, '%', '90 to 110');
  } finally {
    await hosts.stop();
  }
}
