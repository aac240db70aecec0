import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '..');
const ROOT = join(SOURCE, '../..');
const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

const ENGLISH = filesIn(SOURCE, /locales\/en\.json$/);
const LANGUAGES = [
  ...new Set(filesIn(SOURCE, /locales\/\w+\.json$/).map((path) => path.match(/(\w+)\.json$/)[1])),
];
const OTHERS = LANGUAGES.filter((language) => language !== 'en');
const PLURAL = /_(zero|one|two|few|many|other)$/;

const flat = (tree, prefix = '') =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  );
const strings = (path, language) =>
  new Map(flat(JSON.parse(readFileSync(join(dirname(path), `${language}.json`), 'utf8'))));
const valuesIn = (text) =>
  [...new Set(text.match(/(?<=\{\{)\w+/g))].filter((name) => name !== 'count').sort();

test.each(OTHERS.flatMap((language) => ENGLISH.map((path) => [language, path.slice(SOURCE.length), path])))(
  '%s has every string of %s, in each plural form and with the same values',
  (language, _, path) => {
    const [english, translated] = [strings(path, 'en'), strings(path, language)];
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    const wanted = new Map();
    for (const [key, text] of english) {
      if (key.endsWith('_other')) forms.forEach((form) => wanted.set(key.replace(PLURAL, `_${form}`), text));
      else if (!english.has(key.replace(PLURAL, '_other')) || !PLURAL.test(key)) wanted.set(key, text);
    }
    const keys = [...translated.keys()].filter((key) => wanted.has(key) || !key.startsWith('errors.'));
    expect(keys.sort()).toEqual([...wanted.keys()].sort());
    for (const [key, text] of wanted) expect(valuesIn(translated.get(key)), key).toEqual(valuesIn(text));
  },
);

test.each(OTHERS)('%s has a sentence for every error code of the server', (language) => {
  const translated = new Set(ENGLISH.flatMap((path) => [...strings(path, language).keys()]));
  const sources = ['lib', 'cgi', 'engine'].flatMap((folder) =>
    filesIn(join(ROOT, folder), /^(?!host\/).*\.c$/),
  );
  const codes = sources.flatMap((path) =>
    [...readFileSync(path, 'utf8').matchAll(/STATUS_[A-Z_]+,\s*"(\w+)",/g)].map((match) => match[1]),
  );
  expect(codes.length).toBeGreaterThan(150);
  expect([...new Set(codes)].filter((code) => !translated.has(`errors.${code}`))).toEqual([]);
});

test('every key that the source spells out is in the English catalogue', () => {
  const known = new Set(
    ENGLISH.flatMap((path) =>
      [...strings(path, 'en').keys()].map((key) => `${path.split('/').at(-3)}:${key.replace(PLURAL, '')}`),
    ),
  );
  const missing = filesIn(SOURCE, /\.tsx?$/).flatMap((path) => {
    const source = readFileSync(path, 'utf8');
    const namespaces = [
      ...source.matchAll(/(?:useTranslation\('|getFixedT\(null, '|i18next\.t\(`)(\w+)/g),
    ].map((match) => match[1]);
    const keys = [...source.matchAll(/\bt\('([\w.:-]+)'/g)].map((match) => match[1]);
    return keys.filter(
      (key) => !known.has(key) && !namespaces.some((namespace) => known.has(`${namespace}:${key}`)),
    );
  });
  expect(missing).toEqual([]);
});
