// Times every request of a filled site, and then looks at the plans behind them and behind the daemon's housekeeping.
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, report, seconds } from '../measure.js';
import { cpuByProgram } from '../process-cpu.js';
import { requestsOf } from './requests.js';
import { hasNoIndex, prepareToLogPlans, readsMost, scansIn, setPostgres } from './scans.js';

const TARGET_MS = 100;
const SHOWN = 8;

const cpuOf = (site) => Object.values(cpuByProgram(site)).reduce((sum, spent) => sum + spent);

async function restart(site) {
  await site.down();
  await site.up();
}

/** A request that is refused would be quick for the wrong reason, so it is named and not counted. */
async function timeAll(site, requests, turns) {
  const timed = [];
  for (const request of requests) {
    const times = [];
    try {
      await request.send();
      const before = cpuOf(site);
      while (times.length < turns) times.push(1000 * (await seconds(request.send)));
      timed.push({ ...request, ms: percentile(times, 0.95), cpuMs: (1000 * (cpuOf(site) - before)) / turns });
    } catch (error) {
      console.log(`Not timed: ${error.message.slice(0, 200)}`);
    }
  }
  return timed.sort((a, b) => b.ms - a.ms);
}

function reportScans(what, scans) {
  report(what, scans.length, '', '0');
  for (const { name, table, statement } of scans)
    console.log(`  ${table}, in ${name}: ${statement.slice(0, 220)}`);
}

export async function measurePages(site, turns) {
  const [me, admin] = [await site.signIn('busy'), await site.signIn('chief')];
  me.validate = admin.validate = false;
  await prepareToLogPlans(site);
  await restart(site);
  const { requests, unknown } = await requestsOf(site, me, admin);
  const timed = await timeAll(site, requests, turns);
  const slow = timed.filter(({ ms }) => ms > TARGET_MS);
  report(`Of ${timed.length} requests, those over ${TARGET_MS} ms at p95`, slow.length, '', '0');
  report('  routes that were refused or not asked', requests.length - timed.length + unknown.length, '', '0');
  for (const template of unknown) console.log(`  No values are known for ${template}`);
  for (const { name, ms, cpuMs } of timed.slice(0, Math.max(SHOWN, slow.length)))
    report(`  ${name}`, ms, `ms (${Math.round(cpuMs)} of CPU)`);

  // A daemon does every periodic chore as it starts.
  const housekeeping = {
    name: 'the daemon',
    send: () => site.kill('engine', 'SIGTERM').then(() => sleep(6000)),
  };
  const works = [housekeeping, ...timed];
  reportScans(
    'Statements that read most of a growing table',
    await scansIn(site, works, await readsMost(site)),
  );
  await setPostgres(site, 'enable_seqscan', 'off');
  await restart(site);
  reportScans('Statements for which a growing table has no index', await scansIn(site, works, hasNoIndex));
  await setPostgres(site, 'enable_seqscan', 'on');
}
