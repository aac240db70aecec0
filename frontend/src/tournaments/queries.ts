import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api, call, queryClient, refetchFresh, useUser, type Schemas } from '../api';
import { toastError } from '../ui';

export type Entrant = Schemas['Entrant'];
export type Board = Schemas['TournamentBoard'];
export type Result = Schemas['BoardResult'];
export type Tournament = Schemas['Tournament'] & {
  /** By pairing number. */
  numbered: Entrant[];
  /** `due_in_ms`, by `Date.now`. */
  dueAt: number | null;
};
export interface TournamentProps {
  tournament: Tournament;
}

const POLL_MS = 2000;
const RESTING_POLL_MS = 15_000;

export const at = (id: string) => ({ params: { path: { id } } });
export const atEntrant = ({ id }: Tournament, entrant: Entrant) => ({
  params: { path: { id, entrant: entrant.id } },
});
export const atBoard = ({ id }: Tournament, { round, board }: Pick<Board, 'round' | 'board'>) => ({
  params: { path: { id, round, board } },
});

async function fetchTournament(id: string): Promise<Tournament> {
  const fetched = await call(api.GET('/tournaments/{id}', at(id)));
  const numbered: Entrant[] = [];
  for (const entrant of fetched.entrants) numbered[entrant.number] = entrant;
  return { ...fetched, numbered, dueAt: fetched.due_in_ms === null ? null : Date.now() + fetched.due_in_ms };
}

/** Kept current by asking for its version, which costs the server one row however big it is. */
export function useTournament(id: string) {
  const query = useQuery({ queryKey: ['tournament', id], queryFn: () => fetchTournament(id) });
  const known = query.data;
  const {
    data: latest,
    dataUpdatedAt,
    errorUpdatedAt,
  } = useQuery({
    queryKey: ['tournament-version', id],
    queryFn: () => call(api.GET('/tournaments/{id}/version', at(id))),
    enabled: Boolean(known),
    refetchInterval: known?.status === 'finished' ? RESTING_POLL_MS : POLL_MS,
    refetchIntervalInBackground: known?.status !== 'finished',
  });
  // Its clock stands still while the site is down, and the version does not show that.
  const wasCutOff = query.dataUpdatedAt < errorUpdatedAt && errorUpdatedAt < dataUpdatedAt;
  const stale =
    known &&
    latest &&
    (wasCutOff || latest.version > known.version || (latest.check_in_open && !known.check_in_open));
  useEffect(() => {
    if (stale) void queryClient.invalidateQueries({ queryKey: ['tournament', id] }, { cancelRefetch: false });
  }, [id, stale, dataUpdatedAt]);
  return query;
}

/** Sends a request, then fetches the tournament again. A `quiet` one leaves its error to the caller. */
export function useChange({ id }: Tournament, quiet = false) {
  return useMutation({
    mutationFn: (send: () => Parameters<typeof call>[0]) => call(send()),
    onError: quiet ? undefined : toastError,
    onSettled: () => refetchFresh(['tournament', id]),
    scope: { id: `tournament-${id}` },
  });
}

export function useTournaments(group?: string) {
  return useQuery({
    queryKey: ['tournaments', group],
    queryFn: () => call(api.GET('/tournaments', { params: { query: { group } } })),
    enabled: Boolean(useUser()),
  });
}
