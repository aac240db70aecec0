/** A move is shown at once, sent until the server answers, and taken back if the server refuses it. */
import { create } from 'zustand';
import { api, ApiError, call } from '../api';
import { toastError } from '../ui';
import type { LiveGame, Ply } from './types';
import { receiveGame, receiveRefusal } from './useGame';

interface Unconfirmed {
  ply: number;
  move: Ply;
}

const ANSWER_WAIT_MS = 8000;
const RESEND_MS = 1000;

/** By game. It outlives the page, so a move still arrives if its player looks elsewhere meanwhile. */
const useUnconfirmed = create<Partial<Record<string, Unconfirmed>>>(() => ({}));

async function sendMove(game: LiveGame, move: Ply): Promise<void> {
  const { id, version, ply_count: ply, turnShownAt } = game;
  const sent = { ply, move };
  const awaited = () => useUnconfirmed.getState()[id] === sent;
  const think_ms = turnShownAt && Math.max(0, Date.now() - turnShownAt);
  const request = {
    params: { path: { id }, query: { since: ply } },
    body: { ply, move: move.uci, version, think_ms },
  };
  useUnconfirmed.setState({ [id]: sent });
  while (awaited()) {
    try {
      const signal = AbortSignal.timeout(ANSWER_WAIT_MS);
      receiveGame(await call(api.POST('/games/{id}/moves', { ...request, signal })));
      break;
    } catch (error) {
      if (!(error instanceof ApiError && (error.passing || error.status === 429))) {
        receiveRefusal(error);
        toastError(error);
        break;
      }
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    }
  }
  // The cache tells its readers on the next tick; letting go sooner would flash the old position.
  setTimeout(() => awaited() && useUnconfirmed.setState({ [id]: undefined }));
}

export interface Moves {
  /** The game's plies, and after them the unconfirmed one. */
  plies: readonly Ply[];
  unconfirmed: boolean;
  play: (move: Ply) => void;
}

export function useMoves(game: LiveGame): Moves {
  const sent = useUnconfirmed((all) => all[game.id]);
  const unconfirmed = sent?.ply === game.ply_count && game.status === 'playing';
  return {
    plies: unconfirmed ? [...game.plies, sent.move] : game.plies,
    unconfirmed,
    play: (move) => void sendMove(game, move),
  };
}
