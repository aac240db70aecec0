import { spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { ROOT } from './files.js';

export const RELEASE_PROGRAM = resolve(ROOT, 'build/bin/flightsquare');
export const PROGRAM = resolve(
  ROOT,
  process.env.FLIGHTSQUARE_TEST_PROGRAM || 'build/sanitized/bin/flightsquare',
);
export const POSTGRES_BIN = `/usr/lib/postgresql/${Math.max(...readdirSync('/usr/lib/postgresql'))}/bin`;
/** The one on the path is a Perl script, which takes several times as long to start. */
export const PSQL = `${POSTGRES_BIN}/psql`;
export const SANITIZER_REPORT = /ERROR: \w+Sanitizer|: runtime error: /;

/** Ours, without the settings of the developer's real site. A site that looks for other sites finds only itself. */
export function environment(additions = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('FLIGHTSQUARE_'));
  const itself = additions.FLIGHTSQUARE_PORT && `http://127.0.0.1:${additions.FLIGHTSQUARE_PORT}`;
  const services = { FLIGHTSQUARE_LICHESS_URL: itself, FLIGHTSQUARE_CHESSCOM_URL: itself };
  return { ...Object.fromEntries(inherited), ...services, ...additions };
}

/** Runs any program. Gives `{code, stdout, stderr}`; with `check`, a non-zero exit throws. */
export function run(program, args, { input = '', env, check = false, ...options } = {}) {
  return new Promise((done, fail) => {
    const child = spawn(program, args, { env: environment(env), ...options });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    }
    child.stdin.on('error', () => {}).end(input); // a program may exit without reading
    child.on('error', fail).on('close', (code, signal) => {
      if (signal || (check && code !== 0) || SANITIZER_REPORT.test(output.stderr)) {
        fail(new Error(`${program} ${args.join(' ')} ended with ${signal ?? code}:\n${output.stderr}`));
      }
      done({ code, ...output });
    });
  });
}

/** Runs `flightsquare` with no site. A crash or a sanitizer's report throws. */
export function cli(args, { env, program = PROGRAM, ...options } = {}) {
  return run(program, args, { env: { FLIGHTSQUARE_STATE: '/nonexistent/flightsquare', ...env }, ...options });
}
