/** Where the reader of a review stands: in the game, on a line that leaves it, or trying a position again. */
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { arrowOf, sideToMove, type BoardArrow, type BoardProps } from '../board';
import { positionAt, type Game, type Ply, type Stepping } from '../scoresheet';
import { useShortcuts } from '../ui';
import { scoreAt } from './chances';
import { badgeOf, isError, isKeyMoment } from './labels';
import { motifArrows, reasonArrows } from './reasonArrows';
import type { Evaluation, Reason, Review, ReviewedMove } from './types';
import { plyInAddress, useAddressedPly } from './useAddressedPly';
import { useAutoplay } from './useAutoplay';
import { positionQuery } from './usePosition';
import { useTrial } from './useTrial';

const MOVE_PAUSE_MS = 1100;
/** Long enough to read a reason. */
const MOMENT_PAUSE_MS = 3500;

/** Both start from the position before the game's move on show. */
type Detour =
  | { kind: 'line'; moves: readonly string[]; step: number; reason?: Reason; follows: boolean }
  | { kind: 'try'; attempt?: Ply };

type Scene = Pick<
  BoardProps<Ply>,
  'fen' | 'lastMove' | 'check' | 'legal' | 'movable' | 'onMove' | 'arrows' | 'badges'
>;

/** The better move and what the foremost reason points at. More would bury the position. */
function moveArrows(move: ReviewedMove): BoardArrow[] {
  const arrows = move.reasons.slice(0, 1).flatMap(reasonArrows);
  if (move.reasons.at(0)?.code === 'better_line' && move.refutation)
    arrows.push(arrowOf(move.refutation.line[1], 'threat'));
  const shown = arrows.some((arrow) => arrow.kind === 'best');
  return isError(move.label) && !shown ? [arrowOf(move.best, 'best'), ...arrows] : arrows;
}

const clamp = (value: number, most: number) => Math.min(most, Math.max(0, value));

export function useWalk(game: Game, review: Review | undefined) {
  const count = game.plies.length;
  const [ply, setPly] = useState(() => clamp(plyInAddress() ?? 0, count));
  useAddressedPly(ply);
  const [detour, setDetour] = useState<Detour>();
  const move = ply > 0 ? review?.moves[ply - 1] : undefined;
  const before = positionAt(game, Math.max(ply - 1, 0));

  const lineMoves = detour?.kind === 'line' ? [...detour.moves] : [];
  const away = useQuery({
    ...positionQuery({ variant: game.variant, fen: before.fen, moves: lineMoves }),
    enabled: detour !== undefined,
  });
  const attempt = detour?.kind === 'try' ? detour.attempt : undefined;
  const needsEngine = attempt && attempt.uci !== move?.best && attempt.uci !== move?.uci;
  const trial = useTrial(
    { variant: game.variant, fen: game.start_fen, moves: game.moves.slice(0, Math.max(ply - 1, 0)) },
    move?.best ?? '',
    needsEngine ? attempt.uci : undefined,
  );

  function leave(next: Detour | undefined, target = ply): void {
    setPly(clamp(target, count));
    setDetour(next);
  }
  const linePlies = away.data?.plies ?? [];
  const steps: Stepping =
    detour?.kind === 'line'
      ? {
          ply: Math.min(detour.step, linePlies.length),
          count: linePlies.length,
          go: (step) => setDetour({ ...detour, step: clamp(step, linePlies.length) }),
        }
      : { ply, count, go: (target) => leave(undefined, target) };
  const lingers = !detour && move !== undefined && isKeyMoment(move);
  const autoplay = useAutoplay(steps, lingers ? MOMENT_PAUSE_MS : MOVE_PAUSE_MS);

  function byHand<Arguments extends unknown[]>(act: (...values: Arguments) => void) {
    return (...values: Arguments) => {
      autoplay.stop();
      act(...values);
    };
  }
  const step = byHand(steps.go);
  const back = byHand(() => setDetour(undefined));
  useShortcuts({
    ArrowLeft: () => step(steps.ply - 1),
    ArrowRight: () => step(steps.ply + 1),
    ArrowUp: () => step(0),
    ArrowDown: () => step(steps.count),
    Home: () => step(0),
    End: () => step(steps.count),
    Escape: detour && back,
  });

  function scene(): { board: Scene; score?: Evaluation } {
    const scoreBefore = review && scoreAt(review, Math.max(ply - 1, 0));
    if (detour?.kind === 'line') {
      const { reason } = detour;
      const last = linePlies[steps.ply - 1] as Ply | undefined;
      const atMotif = reason && steps.ply === reason.at + 1;
      const next = detour.moves.slice(steps.ply, steps.ply + 1).map((uci) => arrowOf(uci, 'line'));
      const board = last ? { fen: last.fen, lastMove: last } : before;
      const score = detour.follows ? move?.score : scoreBefore;
      return {
        board: { ...board, arrows: atMotif ? motifArrows(reason) : next },
        score: reason?.code.startsWith('avoids_') ? undefined : score,
      };
    }
    if (attempt) {
      const verdict = needsEngine ? trial.data?.verdict : undefined;
      const known = attempt.uci === move?.uci ? move.score : scoreBefore;
      return {
        board: {
          fen: attempt.fen,
          lastMove: attempt,
          arrows: verdict?.reasons.slice(0, 1).flatMap(reasonArrows),
        },
        score: needsEngine ? verdict?.score : known,
      };
    }
    if (detour) {
      const onMove = (tried: Ply) => setDetour({ kind: 'try', attempt: tried });
      return {
        board: { ...before, legal: away.data?.legal_plies, movable: sideToMove(before.fen), onMove },
        score: scoreBefore,
      };
    }
    const marks = move && { arrows: moveArrows(move), badges: [badgeOf(move.label, game.plies[ply - 1])] };
    return { board: { ...positionAt(game, ply), ...marks }, score: review && scoreAt(review, ply) };
  }

  return {
    ...scene(),
    ...{ ply, move, detour, away, trial, autoplay, back },
    fenBefore: before.fen,
    steps: { ...steps, go: step },
    go: byHand((target: number) => leave(undefined, target)),
    tryAgain: byHand(() => setDetour({ kind: 'try' })),
    playLine(moves: readonly string[], reason?: Reason): void {
      const follows = moves[0] === move?.uci;
      setDetour({ kind: 'line', moves, reason, follows, step: follows ? 1 : 0 });
      autoplay.start();
    },
  };
}

export type Walk = ReturnType<typeof useWalk>;
