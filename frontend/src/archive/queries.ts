import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { api, call, queryClient, useUser, type Schemas } from '../api';
import { asQuery, type Filters } from './filters';

export type ListedGame = Schemas['ListedGame'];
export type Tally = Schemas['Tally'];

const ARCHIVE = 'archive';
const POLL_MS = 4000;

const whileIndexing = (data?: { unindexed: number }) => (data?.unindexed ? POLL_MS : false);

/** The filters are one object in the API's description, and separate parameters on the wire. */
export function filterRequest<Extra extends object>(filters: Filters, extra?: Extra) {
  return { params: { query: { ...asQuery(filters), ...extra } as Extra } };
}

/** A visitor has no games of their own to ask for. */
function useReadable(filters: Filters): boolean {
  return Boolean(useUser() ?? filters.collection);
}

export function refreshArchive(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [ARCHIVE] });
}

export function useGameList(filters: Filters) {
  return useInfiniteQuery({
    queryKey: [ARCHIVE, 'games', filters],
    queryFn: ({ pageParam }) => call(api.GET('/games', filterRequest(filters, { cursor: pageParam }))),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next ?? undefined,
    placeholderData: keepPreviousData,
    enabled: useReadable(filters),
    refetchInterval: ({ state }) => {
      const pages = state.data?.pages ?? [];
      const reviewing = pages.some((page) => page.games.some((game) => game.reviewing));
      return reviewing ? POLL_MS : whileIndexing(pages.at(0));
    },
  });
}

export function useExplorer(filters: Filters, enabled: boolean) {
  return useQuery({
    queryKey: [ARCHIVE, 'explorer', filters],
    queryFn: () => call(api.GET('/explorer', filterRequest(filters))),
    placeholderData: keepPreviousData,
    enabled: useReadable(filters) && enabled,
    refetchInterval: ({ state }) => whileIndexing(state.data),
  });
}

export function useInsights(filters: Filters) {
  return useQuery({
    queryKey: [ARCHIVE, 'insights', filters],
    queryFn: () => call(api.GET('/insights', filterRequest(filters))),
    placeholderData: keepPreviousData,
    enabled: Boolean(useUser()),
    refetchInterval: ({ state }) => whileIndexing(state.data),
  });
}

/** How many of my bulk reviews are still to be made. */
export function useWaitingReviews(): number {
  const { data } = useQuery({
    queryKey: [ARCHIVE, 'reviews'],
    queryFn: () => call(api.GET('/archive/reviews')),
    enabled: Boolean(useUser()),
    refetchInterval: ({ state }) => (state.data?.waiting ? POLL_MS : false),
  });
  return data?.waiting ?? 0;
}

export function useOpeningNames(text: string) {
  const { data } = useQuery({
    queryKey: ['openings', text],
    queryFn: () => call(api.GET('/openings', { params: { query: { text } } })),
    placeholderData: keepPreviousData,
    enabled: text !== '',
    staleTime: Infinity,
  });
  return text ? data : undefined;
}

export function useCollections() {
  const { data } = useQuery({
    queryKey: [ARCHIVE, 'collections'],
    queryFn: () => call(api.GET('/collections')),
  });
  return data?.collections ?? [];
}
