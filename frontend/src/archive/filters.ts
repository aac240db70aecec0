/** The filters live in the page's address under the API's own names, so any view can be linked to. */
import { useSearchParams } from 'wouter';
import type { Schemas } from '../api';

export type FilterName = Exclude<keyof Schemas['GameFilters'], 'utc_offset'>;
export type Filters = Partial<Record<FilterName, string>>;
export type ChangeFilters = (changes: Filters) => void;

export const CLOCKS = ['bullet', 'blitz', 'rapid', 'classical', 'daily', 'untimed'] as const;
export const SOURCES = ['bot', 'online', 'local', 'imported'] as const;

/** These mean nothing on another shelf. */
const SHELF_BOUND = [
  'source',
  'batch',
  'color',
  'result',
  'reviewed',
  'phase',
  'time_left',
  'reason',
  'ids',
] as const;
const NAMES: readonly FilterName[] = [
  'collection',
  'player',
  'opening',
  'family',
  'event',
  'round',
  'material',
  'from',
  'to',
  'clock',
  'fen',
  'fen_variant',
  ...SHELF_BOUND,
];

/** The named filters with no value, which removes them. */
export function without(names: readonly FilterName[]): Filters {
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

export const NO_FILTERS = without(NAMES.filter((name) => name !== 'collection'));

export function onShelf(collection: string): Filters {
  return { ...without(SHELF_BOUND), collection };
}

export function activeCount(filters: Filters): number {
  return NAMES.filter((name) => filters[name] && name !== 'collection' && name !== 'fen_variant').length;
}

export function useFilters(): [Filters, ChangeFilters] {
  const [parameters, setParameters] = useSearchParams();
  const filters: Filters = {};
  for (const name of NAMES) {
    const value = parameters.get(name);
    if (value) filters[name] = value;
  }
  function change(changes: Filters): void {
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParameters(next, { replace: true });
  }
  return [filters, change];
}

export function hrefWith(path: string, values: Partial<Record<string, string>>): string {
  const entries = Object.entries(values).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return entries.length > 0 ? `${path}?${new URLSearchParams(entries)}` : path;
}

export const gamesHref = (filters: Filters): string => hrefWith('/games', filters);

/** As the API takes them. The server checks the values, which anyone may have typed into the address. */
export function asQuery(filters: Filters): Partial<Record<string, string>> {
  return { ...filters, utc_offset: String(-new Date().getTimezoneOffset()) };
}

/** The ticked games, or else all that the filters find. */
export interface Selection {
  filters: Filters;
  count: number;
}
