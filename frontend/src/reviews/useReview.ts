import { useMutation, useQuery } from '@tanstack/react-query';
import { api, call, ensureUser, queryClient, refetchFresh, useLive, type Schemas } from '../api';
import { toastError } from '../ui';
import type { Review, ReviewState } from './types';

/** A place in the queue is not pushed, and a push may be lost. */
const POLL_MS = 2000;

export const isUnderWay = (state?: ReviewState): boolean =>
  state?.status === 'queued' || state?.status === 'running';

/** Opening an older review has it explained afresh. */
const awaitsReasons = (state?: ReviewState): boolean => state?.explaining === true;

/** A game's review as it comes into being, with the requests that start and stop it. */
export function useReview(id: string, enabled = true) {
  const queryKey = ['review', id];
  const params = { path: { id } };
  const query = useQuery({
    queryKey,
    // Only 1D chess has the other kind, and shows it on its own page.
    queryFn: async () => (await call(api.GET('/games/{id}/review', { params }))) as ReviewState,
    refetchInterval: ({ state }) => (isUnderWay(state.data) || awaitsReasons(state.data)) && POLL_MS,
    enabled,
  });

  useLive('connected', () => void refetchFresh(queryKey));
  useLive<Schemas['ReviewPush']>('review', ({ game_id, changed, progress }) => {
    if (game_id !== id) return;
    if (changed) void refetchFresh(queryKey);
    else queryClient.setQueryData<ReviewState>(queryKey, (state) => state && { ...state, progress });
  });

  // Pushes may have overtaken the reply, so it is not taken as the latest state.
  const settle = { onSuccess: () => refetchFresh(queryKey), onError: toastError };
  const ask = useMutation({
    mutationFn: async (effort: Schemas['Effort'] | undefined) => {
      await ensureUser();
      return call(api.POST('/games/{id}/review', { params, body: { effort } }));
    },
    ...settle,
  });
  const cancel = useMutation({
    mutationFn: () => call(api.DELETE('/games/{id}/review', { params })),
    ...settle,
  });

  const review: Review | undefined = query.data && 'moves' in query.data ? query.data : undefined;
  return { query, review, ask, cancel };
}

export type ReviewRequests = ReturnType<typeof useReview>;
