// Runs Ruff's linter and formatter on the files named; with --fix it also writes them formatted. Debian 12 has no Ruff,
// so this uses its makers' WebAssembly build.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';

const { values, positionals } = parseArgs({ options: { fix: { type: 'boolean' } }, allowPositionals: true });
const ruff = new Workspace(
  {
    'line-length': 120,
    'target-version': 'py311',
    lint: { select: ['E', 'F', 'W', 'I', 'B', 'UP', 'SIM', 'ANN', 'RUF'] },
  },
  PositionEncoding.Utf16,
);

function* problems(path) {
  const written = readFileSync(path, 'utf8');
  const formatted = ruff.format(written);
  if (values.fix) writeFileSync(path, formatted);
  else if (formatted !== written) yield `${path} is not formatted; run node scripts/ruff.js --fix ${path}`;
  for (const { code, message, start_location: at } of ruff.check(formatted))
    yield `${path}:${at.row}: ${code} ${message}`;
}

for (const problem of positionals.flatMap((path) => [...problems(path)])) {
  console.error(problem);
  process.exitCode = 1;
}
