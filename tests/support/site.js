// A real site in a temporary state folder. Benchmarks use this too, so it does not import vitest.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Client, PASSWORD, uniqueName } from './client.js';
import { ROOT } from './files.js';
import { cli, environment, PROGRAM, PSQL, run, SANITIZER_REPORT } from './programs.js';

const TEST_SETTINGS = {
  AUTO_REVIEW: 'off',
  BOT_PAUSE_PERCENT: 0,
  COUNTDOWN_MS: 0,
  API_WORKERS: 3,
  PLAY_WORKERS: 2,
  SLOW_WORKERS: 1,
  ENGINES: 2,
  TRUSTED_PROXY: '127.0.0.1',
  REQUESTS_PER_SECOND: 100_000,
};

/** Below the range from which the kernel gives ports to outgoing connections. */
export async function freePort() {
  const port = 20_000 + Math.floor(Math.random() * 12_000);
  const server = createServer();
  const isFree = await new Promise((done) =>
    server.on('error', () => done(false)).listen(port, '127.0.0.1', () => server.close(() => done(true))),
  );
  return isFree ? port : freePort();
}

export class Site {
  #watchdog;

  /** `settings` are named without FLIGHTSQUARE_; `options` are those of `cli`, for every command. */
  constructor(state, settings = {}, options = {}) {
    Object.assign(this, { state, settings, options });
  }

  /** A site in a new, empty folder, not yet started. It is stopped and removed even if the tests are killed. */
  static async create(settings = {}, options = {}) {
    const state = mkdtempSync('/tmp/flightsquare-test-');
    const made = new this(state, { ...TEST_SETTINGS, PORT: await freePort(), ...settings }, options);
    const script = 'read -r _; "$0" down; rm -rf "$FLIGHTSQUARE_STATE"';
    made.#watchdog = spawn('sh', ['-c', script, options.program ?? PROGRAM], {
      env: environment({ FLIGHTSQUARE_STATE: state }),
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
    });
    made.#watchdog.unref();
    made.#watchdog.stdin.unref();
    return made;
  }

  get url() {
    return readFileSync(join(this.state, 'run/url'), 'utf8');
  }

  get database() {
    return this.settings.DATABASE_URL ?? `host=${this.state}/run port=5432 user=flightsquare dbname=postgres`;
  }

  get env() {
    const settings = Object.entries({ STATE: this.state, ...this.settings });
    return Object.fromEntries(settings.map(([name, value]) => [`FLIGHTSQUARE_${name}`, String(value)]));
  }

  /** Runs `flightsquare` on this site. Gives `{code, stdout, stderr}`. */
  cli(args, { env, ...options } = {}) {
    return cli(args, { ...this.options, env: { ...this.env, ...env }, ...options });
  }

  /** Gives what `up` printed. */
  async up() {
    return (await this.cli(['up', '--detach'], { check: true })).stdout;
  }

  async down() {
    await this.cli(['down'], { check: true });
  }

  /** `{running, processes: [{name, pid}], keeper, supervisor}` */
  async status() {
    return JSON.parse((await this.cli(['status', '--json'], { check: true })).stdout);
  }

  /** Sends a signal to each of this site's processes whose name begins with `prefix`, and gives them. */
  async kill(prefix, signal = 'SIGKILL') {
    const chosen = (await this.status()).processes.filter(({ name }) => name.startsWith(prefix));
    for (const { pid } of chosen) signalIfAlive(pid, signal);
    return chosen;
  }

  /** The text of the logs whose file names match. */
  logs(pattern = /./) {
    const folder = join(this.state, 'logs');
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => pattern.test(name)) : [];
    return names.map((name) => readFileSync(join(folder, name), 'utf8')).join('');
  }

  /** Stops the site and removes its folder. Throws if a sanitizer reported anything. */
  async stop() {
    await this.down();
    const logs = this.logs(/^(api|engine|up)/);
    rmSync(this.state, { recursive: true, force: true });
    this.#watchdog?.kill();
    const report = logs.search(SANITIZER_REPORT);
    if (report >= 0)
      throw new Error(`A sanitizer reported:\n${logs.slice(Math.max(report - 300, 0), report + 5000)}`);
  }

  /** Runs any statements through psql, and gives its bare output: rows as lines, columns joined by "|". */
  async sql(statements) {
    const flags = ['--no-psqlrc', '--quiet', '--no-align', '--tuples-only', '--set=ON_ERROR_STOP=1'];
    const { stdout } = await run(PSQL, [...flags, this.database], {
      input: statements,
      check: true,
      env: { PGCLIENTENCODING: 'UTF8' },
    });
    return stdout.trim();
  }

  /** The rows of one query, as objects. */
  async rows(query) {
    return JSON.parse(
      await this.sql(
        `WITH whole_row AS (${query}) SELECT coalesce(json_agg(whole_row), '[]') FROM whole_row`,
      ),
    );
  }

  /** A visitor who is not signed in. */
  client(options) {
    return new Client(this.url, options);
  }

  async guest(options) {
    const client = this.client(options);
    await client.post('/guests');
    return client;
  }

  async user(username = uniqueName(), options = {}) {
    const client = this.client(options);
    await client.post('/accounts', { username, password: PASSWORD });
    return client;
  }

  async admin(username = uniqueName('admin')) {
    const client = await this.user(username);
    await this.sql(`UPDATE users SET admin = true WHERE id = ${client.id}`);
    client.user.admin = true;
    return client;
  }

  /** The same user on another device. */
  async signIn(username, password = PASSWORD) {
    const client = this.client();
    await client.post('/sessions', { username, password });
    return client;
  }
}

export function signalIfAlive(pid, signal) {
  // A process that is being restarted is listed as 0, which kill() takes for the caller's whole group.
  if (!(pid > 1)) return false;
  try {
    return process.kill(pid, signal);
  } catch (error) {
    if (error.code === 'ESRCH') return false;
    throw error;
  }
}

/** A migrated, empty database, made once for each version of the schema: copying it is quicker than initdb. */
async function emptyCluster(program) {
  const migrations = join(ROOT, 'build/share/flightsquare/sql');
  const hash = createHash('sha256').update(String(process.getuid()));
  for (const name of readdirSync(migrations).sort())
    hash.update(name).update(readFileSync(join(migrations, name)));
  const folder = join(ROOT, 'build/test-cluster');
  const name = hash.digest('hex').slice(0, 16);
  if (!existsSync(join(folder, name))) {
    mkdirSync(folder, { recursive: true });
    for (const old of readdirSync(folder).filter((entry) => !entry.startsWith(name))) {
      rmSync(join(folder, old), { recursive: true, force: true });
    }
    const model = await Site.create({ API_WORKERS: 1, SIGN_IN_WORKERS: 1, ENGINES: 1 }, { program });
    await model.up();
    await model.sql('TRUNCATE site_settings');
    await model.down();
    const draft = join(folder, `${name}.${process.pid}`);
    await run('cp', ['-a', join(model.state, 'postgres'), draft], { check: true });
    await model.stop();
    if (existsSync(join(folder, name))) rmSync(draft, { recursive: true });
    else renameSync(draft, join(folder, name));
  }
  return join(folder, name);
}

/** Starts a site of the caller's own; call `stop()` after. Benchmarks pass `{program: RELEASE_PROGRAM}`. */
export async function startSite(settings = {}, { program = PROGRAM } = {}) {
  const cluster = await emptyCluster(program);
  const started = await Site.create(settings, { program });
  await run('cp', ['-a', cluster, join(started.state, 'postgres')], { check: true });
  chownSync(started.state, statSync(cluster).uid, statSync(cluster).gid);
  started.greeting = await started.up();
  return started;
}

/** The site that the api and browser tests share. */
export const site = new Site(process.env.FLIGHTSQUARE_TEST_SITE);
