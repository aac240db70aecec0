import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { api, ApiError, call, ensureUser, queryClient, type Schemas } from '../../api';
import { counted, difficultySetting, themeSetting } from './queries';
import type { Judge } from './solver';

export function puzzleHref(id: string): string {
  return `/puzzles/${encodeURIComponent(id)}`;
}

export function puzzleJudge(id: string): Judge {
  const path = { id };
  return {
    async move(moves) {
      await ensureUser();
      const params = { path, query: { plies: true } };
      return counted(await call(api.POST('/puzzles/{id}/moves', { params, body: { moves } })));
    },
    async hint(moves) {
      await ensureUser();
      return call(api.POST('/puzzles/{id}/hint', { params: { path }, body: { moves } }));
    },
    async solution() {
      await ensureUser();
      return counted(await call(api.POST('/puzzles/{id}/solution', { params: { path } })));
    },
  };
}

/** A theme that the address names may be one that this site lacks, and then any puzzle will do. */
async function fetchNext(except: string | undefined, visiting: string | null): Promise<Schemas['Puzzle']> {
  await ensureUser();
  const query = { difficulty: difficultySetting.get(), except, plies: true };
  const ask = (theme: string) => call(api.GET('/puzzles/next', { params: { query: { ...query, theme } } }));
  if (!visiting) return ask(themeSetting.get());
  return ask(visiting).catch((error: unknown) => {
    if (error instanceof ApiError && !error.passing) return ask('');
    throw error;
  });
}

interface Wish {
  /** The puzzle on the board. */
  current?: string;
  /** A theme has been chosen, which replaces the address's. */
  rechosen?: boolean;
}

/** The puzzle that the address names; with no id, the server chooses and the address follows, keeping its query. */
export function usePuzzle(id: string | undefined) {
  const [, navigate] = useLocation();
  const [parameters] = useSearchParams();
  const puzzle = useQuery({
    queryKey: ['puzzle', id],
    queryFn: () =>
      call(api.GET('/puzzles/{id}', { params: { path: { id: id ?? '' }, query: { plies: true } } })),
    enabled: Boolean(id),
    placeholderData: keepPreviousData,
    // A fresh copy would start the sitting again, so there is one for each visit.
    staleTime: 'static',
    gcTime: 1000,
  });
  const next = useMutation({
    mutationFn: ({ current, rechosen }: Wish) =>
      fetchNext(current, rechosen ? null : parameters.get('theme')),
    onSuccess(chosen, { current, rechosen }) {
      queryClient.setQueryData(['puzzle', chosen.id], chosen);
      const kept = new URLSearchParams(
        [...parameters].filter(([name]) => !rechosen || name !== 'theme'),
      ).toString();
      navigate(puzzleHref(chosen.id) + (kept && `?${kept}`), { replace: !current });
    },
  });
  const { mutate } = next;
  useEffect(() => {
    if (!id) mutate({});
  }, [id, mutate]);
  return { puzzle, next };
}
