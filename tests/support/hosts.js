// Two web hosts and two engine hosts on one PostgreSQL and one Redis, each in a network namespace. Needs root.
// The namespaces meet at a bridge in a namespace of their own, so the machine's own network is never touched; the
// caller reaches a web host through a relay that is run inside it.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { Agent } from 'node:http';
import { Duplex } from 'node:stream';
import { PROGRAM, run } from './programs.js';
import { startServers } from './servers.js';
import { Site } from './site.js';

export const PUSH_PORT = 8081;
const NAMES = ['data', 'web1', 'web2', 'engine1', 'engine2'];
const addressOf = (name) => `10.99.0.${NAMES.indexOf(name) + 1}`;
const ip = (words) => run('ip', words.split(' '), { check: true });

export async function canMakeNamespaces() {
  return process.getuid() === 0 && (await run('unshare', ['--net', '--mount', 'true'])).code === 0;
}

/** HTTP connections that start inside a namespace. */
class AgentInside extends Agent {
  constructor(prefix) {
    super({ keepAlive: true });
    this.prefix = prefix;
  }

  createConnection({ host, port }) {
    const relay = 'exec 3<>"/dev/tcp/$0/$1"; cat <&3 & cat >&3; kill $!';
    const [launcher, ...words] = this.prefix;
    const child = spawn(launcher, [...words, 'bash', '-c', relay, host, port], {
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    const stream = Duplex.from({ readable: child.stdout, writable: child.stdin });
    const unchanged = () => stream;
    return Object.assign(stream, {
      setKeepAlive: unchanged,
      setNoDelay: unchanged,
      setTimeout: unchanged,
      ref: unchanged,
      unref: unchanged,
    });
  }
}

/** A Site whose commands run inside a namespace. */
class Host extends Site {
  cli(args, { env, ...options } = {}) {
    const [launcher, ...words] = this.prefix;
    return run(launcher, [...words, this.options.program, ...args], {
      env: { ...this.env, ...env },
      ...options,
    });
  }

  client(options) {
    return super.client({ connection: { agent: this.agent }, ...options });
  }
}

/** `launchers` may give a host a command of its own to run through, such as `{engine1: ['taskset', '-c', '0']}`. */
export async function startHosts({ program = PROGRAM, launchers = {} } = {}) {
  const space = (name) => `flightsquare-${process.pid}-${name}`;
  const inside = (name) => ['ip', 'netns', 'exec', space(name), ...(launchers[name] ?? [])];
  const secret = randomBytes(16).toString('hex');
  const agent = new AgentInside(inside('data'));
  const hosts = {};
  let servers;

  const plug = (name, state) => ip(`-n ${space('switch')} link set dev ${name} ${state}`);
  async function stop() {
    agent.destroy();
    const outcomes = await Promise.allSettled(Object.values(hosts).map((host) => host.stop()));
    await servers?.stop();
    for (const name of ['switch', ...NAMES]) await run('ip', ['netns', 'delete', space(name)]);
    for (const { reason } of outcomes) if (reason) throw reason;
  }

  try {
    await ip(`netns add ${space('switch')}`);
    await ip(`-n ${space('switch')} link add name lan up type bridge`);
    for (const name of NAMES) {
      await ip(`netns add ${space(name)}`);
      await ip(
        `-n ${space('switch')} link add name ${name} master lan up type veth peer name wire netns ${space(name)}`,
      );
      await ip(`-n ${space(name)} address add ${addressOf(name)}/24 dev wire`);
      for (const device of ['lo', 'wire']) await ip(`-n ${space(name)} link set dev ${device} up`);
    }
    servers = await startServers({ address: addressOf('data'), prefix: inside('data') });
    for (const name of NAMES.slice(1)) {
      const address = addressOf(name);
      const role = name.startsWith('web')
        ? {
            ROLE: 'web',
            ADDRESS: address,
            PUSH_LISTEN: `${address}:${PUSH_PORT}`,
            PUSH_SECRET: secret,
            API_WORKERS: 2,
            SIGN_IN_WORKERS: 1,
          }
        : {
            ROLE: 'engine',
            ENGINES: 1,
            PUSH_URL: `http://${secret}@${addressOf(name.replace('engine', 'web'))}:${PUSH_PORT}`,
          };
      const host = await Host.create(
        { ...servers.settings, TRUSTED_PROXY: addressOf('data'), ...role },
        { program },
      );
      hosts[name] = Object.assign(host, { prefix: inside(name), agent, sql: servers.sql });
    }
    // All at once, so that they race to migrate the empty database.
    await Promise.all(Object.values(hosts).map((host) => host.up()));
  } catch (error) {
    await stop();
    throw error;
  }
  return { ...hosts, sql: servers.sql, plug, stop };
}
