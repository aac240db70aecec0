import { useMutation } from '@tanstack/react-query';
import { api, call } from '../api';
import { toastError } from '../ui';
import type { Game, LiveGame, OfferKind } from './types';
import { receiveGame, receiveRefusal } from './useGame';

/** Everything but a move that a player may do in a game. `seat` says who acts, and matters in a local game only. */
export function useGameActions(game: LiveGame) {
  const { mutate, isPending } = useMutation({
    mutationFn: (request: () => Promise<Game>) => request(),
    onSuccess: receiveGame,
    onError(error) {
      receiveRefusal(error);
      toastError(error);
    },
  });
  const params = { path: { id: game.id } };
  const named = (seat?: number) => (game.mode === 'local' ? seat : undefined);
  return {
    busy: isPending,
    resign: (seat?: number) =>
      mutate(() => call(api.POST('/games/{id}/resign', { params, body: { seat: named(seat) } }))),
    abort: () => mutate(() => call(api.POST('/games/{id}/abort', { params, body: {} }))),
    hint: () => mutate(() => call(api.POST('/games/{id}/hint', { params, body: {} }))),
    pause: (paused: boolean) =>
      mutate(() => call(api.POST('/games/{id}/pause', { params, body: { paused } }))),
    claim: (result: 'win' | 'draw') =>
      mutate(() => call(api.POST('/games/{id}/claim', { params, body: { result } }))),
    /** Makes or accepts an offer; with `accept` false, declines or withdraws it. */
    offer(kind: OfferKind, accept = true, seat?: number) {
      const body = { accept, seat: named(seat), ply: kind === 'takeback' ? game.ply_count : undefined };
      mutate(() => call(api.POST(`/games/{id}/${kind}`, { params, body })));
    },
  };
}

export type GameActions = ReturnType<typeof useGameActions>;
