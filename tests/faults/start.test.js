import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import {
  Client,
  cli,
  freePort,
  PASSWORD,
  PROGRAM,
  ROOT,
  run,
  scratchFolder,
  Site,
  startSite,
  until,
  untilItWorks,
} from '../support/index.js';
import { gameAtPly, move, startBotGame } from '../support/play.js';
import { processesIn } from '../support/processes.js';
import { environment } from '../support/programs.js';
import { signalIfAlive } from '../support/site.js';

const isRoot = process.getuid() === 0;
const NOBODY = 65534;

describe('a running site', () => {
  let site;
  beforeAll(async () => (site = await startSite({ API_WORKERS: 2, SIGN_IN_WORKERS: 1, ENGINES: 1 })));
  afterAll(() => site.stop());
  const answers = () => untilItWorks(() => site.client().get('/health'));

  test('lists each kind of process, none of them root, and keeps its sockets private', async () => {
    const { processes } = await site.status();
    const names =
      'api api api-moves api-moves api-play api-play api-sign-in api-slow api-slow api-turns engine nginx nginx-worker postgres redis';
    expect(processes.map(({ name }) => name).sort()).toEqual(names.split(' '));
    const running = processesIn(site.state);
    expect(running.map(({ pid }) => pid)).toEqual(expect.arrayContaining(processes.map(({ pid }) => pid)));
    expect(running.filter(({ uid }) => uid === 0)).toEqual([]);
    expect(statSync(join(site.state, 'run')).mode & 0o777).toBe(0o700);

    const sockets = (
      await run('ss', ['--listening', '--tcp', '--udp', '--numeric', '--processes'])
    ).stdout.split('\n');
    const ours = sockets.filter((line) => running.some(({ pid }) => line.includes(`pid=${pid},`)));
    expect(ours.map((line) => line.split(/\s+/)[4])).toEqual([`127.0.0.1:${site.settings.PORT}`]);
  });

  test('prints a link that makes the first admin, until there is one', async () => {
    const [, token] = site.greeting.match(new RegExp(`${site.url}/first-admin#(\\S+)`));
    const { user } = await site
      .client()
      .post('/accounts', { username: 'first', password: PASSWORD, admin_token: token });
    expect(user.admin).toBe(true);
    expect(await site.up()).not.toContain('first-admin');
  });

  test('is left alone by a second start', async () => {
    const before = await site.status();
    for (const [args, env] of [
      [['up'], {}],
      [['up', '--detach'], { FLIGHTSQUARE_PORT: await freePort() }],
    ]) {
      const { code, stderr } = await site.cli(args, { env });
      expect([code, stderr]).toEqual([
        1,
        expect.stringContaining(`already running from ${site.state}, at ${site.url}`),
      ]);
    }
    expect(await site.status()).toEqual(before);
  });

  test('comes back when nginx is killed and its worker still holds the port', async () => {
    const { processes } = await site.status();
    const pidOf = (wanted) => processes.find(({ name }) => name === wanted).pid;
    process.kill(pidOf('nginx'), 'SIGKILL');
    await until(() => !signalIfAlive(pidOf('nginx-worker'), 0));
    await answers();
  });

  test('comes back when supervisord is killed, with none of the old processes', async () => {
    const { supervisor, processes } = await site.status();
    process.kill(supervisor, 'SIGKILL');
    await until(() => !processes.some(({ pid }) => signalIfAlive(pid, 0)));
    await answers();
  });

  test('keeps each acknowledged move, and makes the pending bot reply, after every process is killed', async () => {
    const player = await untilItWorks(() => site.guest());
    let game = await startBotGame(player, { clock: { initial: 600, increment: 0 } });
    for (const ply of [2, 4]) game = await gameAtPly(player, await move(player, game), ply);
    await site.kill('engine', 'SIGSTOP');
    const acknowledged = await move(player, game);
    const victims = processesIn(site.state);
    for (const signal of ['SIGSTOP', 'SIGKILL']) victims.forEach(({ pid }) => signalIfAlive(pid, signal));
    await until(async () => !(await site.status()).running);

    await site.up();
    game = await gameAtPly(player, game, 6);
    expect(game.moves.slice(0, 5)).toEqual(acknowledged.moves);
    expect(game).toMatchObject({ status: 'playing', turn: 0 });
  });

  test('is cleared away by `down` when only its servers were left running', async () => {
    const { keeper, supervisor } = await site.status();
    for (const signal of ['SIGSTOP', 'SIGKILL'])
      [supervisor, keeper].forEach((pid) => signalIfAlive(pid, signal));
    await until(async () => !(await site.status()).running);
    expect(processesIn(site.state)).not.toEqual([]);
    await site.down();
    expect(processesIn(site.state)).toEqual([]);
  });

  test('refuses the schema of a newer version, and leaves nothing running', async () => {
    await site.up();
    await site.sql("INSERT INTO schema_migrations (number, name) VALUES (999, '999_to_come.sql')");
    await site.down();
    const { code, stderr } = await site.cli(['up', '--detach']);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/newer Flightsquare.*999_to_come\.sql/)]);
    await until(() => processesIn(site.state).length === 0);
  });
});

test('an ordinary user starts a new site in their home, and Ctrl-C stops all of it', () =>
  scratchFolder(async (folder) => {
    // The checkout may be out of that user's reach. The long name puts the sockets outside the state folder.
    await run('cp', ['-RL', '--no-preserve=mode', join(ROOT, 'build/share'), folder], { check: true });
    await run('install', ['-D', PROGRAM, join(folder, 'bin/flightsquare')], { check: true });
    const home = join(folder, 'a home with spaces and a name too long for the path of a socket');
    mkdirSync(home);
    if (isRoot) chownSync(home, NOBODY, NOBODY);
    const port = await freePort();
    const up = spawn(join(folder, 'bin/flightsquare'), ['up'], {
      env: environment({
        HOME: home,
        XDG_STATE_HOME: '',
        FLIGHTSQUARE_PORT: port,
        FLIGHTSQUARE_API_WORKERS: 1,
      }),
      detached: true,
      cwd: folder,
      ...(isRoot && { uid: NOBODY, gid: NOBODY }),
    });
    onTestFinished(() => up.kill());
    let printed = '';
    for (const stream of [up.stdout, up.stderr]) stream.on('data', (text) => (printed += text));
    await until(() => printed.includes('Ctrl-C') || up.exitCode !== null);
    expect(printed).toContain(`http://127.0.0.1:${port}`);
    await new Client(`http://127.0.0.1:${port}`).post('/guests');

    const state = join(home, '.local/state/flightsquare');
    expect(processesIn(state).map(({ name }) => name)).toContain('postgres');
    process.kill(-up.pid, 'SIGINT');
    expect(await once(up, 'exit'), printed).toEqual([0, null]);
    expect(processesIn(state)).toEqual([]);
  }));

describe('a start that cannot work says why', () => {
  const refusal = async (site) => {
    const { code, stdout, stderr } = await site.cli(['up', '--detach']);
    expect([code, stdout]).toEqual([1, '']);
    return stderr;
  };
  const unstarted = async (settings) => {
    const site = await Site.create(settings);
    onTestFinished(() => site.stop());
    return site;
  };

  test('a busy port', async () => {
    const site = await unstarted();
    const squatter = createServer().listen(site.settings.PORT, '127.0.0.1');
    onTestFinished(() => squatter.close());
    await once(squatter, 'listening');
    expect(await refusal(site)).toContain(`Port ${site.settings.PORT} is in use`);
    expect((await site.cli(['doctor'])).stdout).toContain(`PROBLEM  Port ${site.settings.PORT} is in use`);
  });

  test.each([
    [{ PORT: 'eighty' }, 'FLIGHTSQUARE_PORT must be a whole number'],
    [{ ADDRESS: '127.0.0.1; root /' }, 'FLIGHTSQUARE_ADDRESS must be an IP address'],
    [{ TLS_KEY: 'key.pem' }, 'TLS needs both'],
    [{ REDIS_URL: 'somewhere' }, 'FLIGHTSQUARE_REDIS_URL must be'],
    [{ ROLE: 'engine' }, 'need the same FLIGHTSQUARE_DATABASE_URL'],
    [{ PUSH_LISTEN: '127.0.0.1:1', PUSH_SECRET: 'short' }, '16 to 128 letters and digits'],
  ])('the settings %o', async (settings, cause) => {
    expect(await refusal(new Site('/nonexistent/flightsquare', settings))).toContain(cause);
  });

  test('a misspelt setting in the file', () =>
    scratchFolder(async (folder) => {
      writeFileSync(join(folder, 'flightsquare.conf'), '# Ours\r\nFLIGHTSQUARE_PROT=80\r\n');
      expect(await refusal(new Site(folder))).toContain(
        'line 2: there is no setting called FLIGHTSQUARE_PROT',
      );
    }));

  test('a state folder that the site cannot reach', () =>
    scratchFolder(async (folder) => {
      chmodSync(folder, isRoot ? 0o700 : 0o500);
      expect(await refusal(new Site(join(folder, 'state')))).toContain(join(folder, 'state'));
    }));

  test.runIf(isRoot)("a folder of root's that holds other things", () =>
    scratchFolder(async (folder) => {
      mkdirSync(join(folder, 'other'));
      expect(await refusal(new Site(folder))).toContain('holds other things');
      expect(statSync(folder).uid).toBe(0);
    }),
  );
});

test('status and down create nothing where there is no site', () =>
  scratchFolder(async (folder) => {
    const env = { FLIGHTSQUARE_STATE: join(folder, 'state') };
    expect(JSON.parse((await cli(['status', '--json'], { env })).stdout).processes).toEqual([]);
    expect((await cli(['down'], { env })).code).toBe(0);
    expect(existsSync(env.FLIGHTSQUARE_STATE)).toBe(false);
  }));
