// A PostgreSQL and a Redis such as a club might have already: on a network, behind passwords.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { POSTGRES_BIN, PSQL, run } from './programs.js';
import { freePort } from './site.js';
import { until } from './until.js';

const NOBODY = 65534;
const SECRET = 'onlyForThisTest42';

/** Gives `{settings, stop}`. `prefix` is a command that the servers are run through, such as `ip netns exec NAME`. */
export async function startServers({ address = '127.0.0.1', prefix = [] } = {}) {
  const folder = mkdtempSync('/tmp/flightsquare-test-');
  const isRoot = process.getuid() === 0;
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  const drop = isRoot ? [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'] : [];
  const [launcher, ...launch] = [...prefix, 'setpriv', ...drop, '--pdeathsig=QUIT'];
  const data = join(folder, 'data');
  const initdb = [
    `${POSTGRES_BIN}/initdb`,
    '--no-sync',
    '--username=postgres',
    '--encoding=UTF8',
    '--locale=C.UTF-8',
    data,
  ];
  await run(launcher, [...launch, ...initdb], { cwd: folder, check: true });
  writeFileSync(join(data, 'pg_hba.conf'), 'local all all trust\nhost all all all scram-sha-256\n');

  const [databasePort, redisPort] = [await freePort(), await freePort()];
  const children = [
    [`${POSTGRES_BIN}/postgres`, '-D', data, '-k', folder, '-h', address, '-p', databasePort],
    ['redis-server', '--bind', address, '--port', redisPort, '--requirepass', SECRET, '--save', ''],
  ].map((command) => spawn(launcher, [...launch, ...command], { cwd: folder, stdio: 'ignore' }));
  const sql = (input, database = 'postgres') =>
    run(PSQL, ['-XqAt', `host=${folder} port=${databasePort} user=postgres dbname=${database}`], {
      input,
      check: true,
    });
  await until(async () => (await run('pg_isready', ['-h', folder, '-p', databasePort])).code === 0);
  await sql(`CREATE ROLE club LOGIN PASSWORD '${SECRET}'; CREATE DATABASE chess OWNER club;`);
  return {
    settings: {
      DATABASE_URL: `postgresql://club:${SECRET}@${address}:${databasePort}/chess`,
      REDIS_URL: `redis://:${SECRET}@${address}:${redisPort}`,
    },
    sql: async (input) => (await sql(input, 'chess')).stdout.trim(),
    async stop() {
      await Promise.all(children.map((child) => child.kill('SIGINT') && once(child, 'exit')));
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
