import { useMutation, useQuery } from '@tanstack/react-query';
import {
  api,
  ApiError,
  call,
  ensureUser,
  queryClient,
  refetchFresh,
  useLiveRefetch,
  type Schemas,
} from '../api';

export type EndingTry = Schemas['EndingTry'];
type Deed = Schemas['Ply'] | 'hint' | 'back' | 'again';

const POLL_MS = 1000;

/** Replies and pushes may come in any order. */
const newer = (old: EndingTry | undefined, fresh: EndingTry) =>
  old && old.version > fresh.version ? old : fresh;

/** My try at an ending, kept current. Opening it goes on with an unfinished try, or begins one. */
export function useEnding(id: string) {
  const queryKey = ['ending', id];
  const params = { path: { id } };
  const known = () => queryClient.getQueryData<EndingTry>(queryKey);
  useLiveRefetch('ending', queryKey);
  const query = useQuery({
    queryKey,
    async queryFn() {
      await ensureUser();
      const fresh = await call(
        known()
          ? api.GET('/endings/{id}', { params })
          : api.POST('/endings/{id}/start', { params, body: {} }),
      );
      return newer(known(), fresh);
    },
    gcTime: 0,
    refetchInterval: ({ state }) => Boolean(state.data?.awaits) && POLL_MS,
  });

  const act = useMutation({
    mutationFn(deed: Deed) {
      if (deed === 'again') return call(api.POST('/endings/{id}/start', { params, body: { again: true } }));
      if (typeof deed === 'string') return call(api.POST(`/endings/{id}/${deed}`, { params }));
      const body = { ply: known()?.position.plies.length ?? 0, move: deed.uci };
      return call(api.POST('/endings/{id}/moves', { params, body }));
    },
    onSuccess: (fresh) => void queryClient.setQueryData(queryKey, newer(known(), fresh)),
    onError: () => void refetchFresh(queryKey),
  });
  const stale = act.error instanceof ApiError && act.error.status === 409;
  return {
    query,
    act: act.mutate,
    busy: act.isPending,
    /** My move, while it is on its way. */
    sent: act.isPending && typeof act.variables === 'object' ? act.variables : undefined,
    error: (stale ? null : act.error) ?? query.error,
  };
}
