/**
 * Gives each module the English strings that its source names, so that they load with it and never later.
 * `useTranslation('play')` brings that whole catalogue. A key with its namespace, such as `bots:${id}.name`, brings only
 * the strings that it can stand for.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

type Strings = { [key: string]: string | Strings };

const SOURCE = join(import.meta.dirname, 'src');
const WHOLE = '\0english:';
/** A string that reads `namespace:key`, with `${…}` for any part. It ends early at one that has braces within. */
const KEY = /['"`](?=((?:\w+|\$\{[^{}]*\}):(?:[\w.-]|\$\{[^{}]*\})*(?:(?=['"`])|\$\{)))/g;
const ADD = "import { addEnglish as __addEnglish } from '/src/i18n/index.ts';";

/** What of `strings` has a key that `pattern` matches; undefined if nothing has. */
function pick(strings: Strings, pattern: RegExp, prefix: string): Strings | undefined {
  const picked = Object.entries(strings).flatMap(([key, value]) => {
    if (pattern.test(prefix + key)) return [[key, value]];
    const within = typeof value === 'object' && pick(value, pattern, `${prefix}${key}.`);
    return within ? [[key, within]] : [];
  });
  return picked.length > 0 ? Object.fromEntries(picked) : undefined;
}

/** The namespaces that `source` needs whole, and the strings that it needs of the others. */
export function stringsFor(source: string, catalogues: Record<string, Strings>) {
  const named = source.match(/useTranslation\([^)]*|getFixedT\([^)]*|\bns[=:] ?\S+/g) ?? [];
  const keys = [...source.matchAll(KEY)].map(([, key]) => key.replace(/\$\{([^{}]*\}|$)/g, '*'));
  const whole = Object.keys(catalogues).filter(
    (namespace) =>
      named.some((call) => call.split(/['"]/).includes(namespace)) ||
      keys.some((key) => key.replace(/(\.\*)+$/, '') === `${namespace}:*`),
  );
  // A key also stands for its plural forms. One without a letter, such as a clock's face, is no key.
  const patterns = keys
    .filter((key) => /:.*[a-z]/i.test(key))
    .map((key) => key.replaceAll('.', '\\.').replaceAll('*', '.*'));
  const pattern = new RegExp(`^(${patterns.join('|')})(_\\w+)?$`);
  const parts = Object.entries(catalogues).flatMap(([namespace, strings]) => {
    const part = patterns.length > 0 && !whole.includes(namespace) && pick(strings, pattern, `${namespace}:`);
    return part ? [[namespace, part] as const] : [];
  });
  return { whole, parts };
}

export function englishStrings(): Plugin {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('/locales/en.json'))
    .map((name) => join(SOURCE, name));
  const catalogues: Record<string, Strings> = Object.fromEntries(
    files.map((file) => [file.split('/').at(-3), JSON.parse(readFileSync(file, 'utf8'))]),
  );
  const add = (namespace: string, strings: Strings) =>
    `__addEnglish('${namespace}', ${JSON.stringify(strings)});`;
  return {
    name: 'english-strings',
    enforce: 'pre',
    configureServer(server) {
      server.watcher.on('change', (file) => file.endsWith('/locales/en.json') && void server.restart());
    },
    resolveId: { filter: { id: /^english:/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: new RegExp(`^${WHOLE}`) },
      handler: (id) => ADD + add(id.slice(WHOLE.length), catalogues[id.slice(WHOLE.length)]),
    },
    transform: {
      filter: { id: /\/frontend\/src\/.*\.tsx?$/ },
      handler(source) {
        const { whole, parts } = stringsFor(source, catalogues);
        const imports = whole.map((namespace) => `import 'english:${namespace}';`);
        const calls = parts.length > 0 ? [ADD, ...parts.map((part) => add(...part))] : [];
        // On the first line, so that the others keep their numbers.
        return { code: [...imports, ...calls, source].join(''), map: null };
      },
    },
  };
}
