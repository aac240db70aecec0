import { useEffect, useReducer } from 'react';
import type { LiveGame, TimeControl } from './types';

export const LOW_TIME_MS = 10_000;
export const DAY_MS = 86_400_000;
const HOUR_S = 3600;

export function isRunning(game: LiveGame, seat: number): boolean {
  return game.status === 'playing' && game.clock_running && game.turn === seat;
}

/** What a seat has left at `now`. The server alone decides when a flag has fallen. */
export function timeLeft(game: LiveGame, seat: number, now: number): number | null {
  const left = game.seats[seat].clock_ms;
  if (left === null || !isRunning(game, seat)) return left;
  return Math.max(0, left - Math.max(0, now - game.receivedAt - game.starts_in_ms));
}

/** What a clock shows when it is full. */
export function fullTime(clock: TimeControl): number {
  return clock?.days ? clock.days * DAY_MS : (clock?.per_move ?? clock?.initial ?? 0) * 1000;
}

/** `1:02:03`, `4:05`, or with tenths under ten seconds, `0:09.4`. */
export function clockFace(ms: number): string {
  const two = (value: number) => String(value).padStart(2, '0');
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60) % 60;
  if (seconds >= HOUR_S) return `${Math.floor(seconds / HOUR_S)}:${two(minutes)}:${two(seconds % 60)}`;
  const tenths = ms < LOW_TIME_MS ? `.${Math.floor(ms / 100) % 10}` : '';
  return `${minutes}:${two(seconds % 60)}${tenths}`;
}

/** The time until `deadline` (by `Date.now`), drawn again whenever it crosses a multiple of `stepMs`. */
export function useTimeUntil(deadline: number | null, stepMs = 1000): number {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const left = deadline === null ? 0 : Math.max(0, deadline - Date.now());
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(redraw, (left % stepMs) + 1);
    return () => clearTimeout(timer);
  });
  return left;
}

export function useTimeLeft(game: LiveGame, seat: number): number | null {
  const left = timeLeft(game, seat, Date.now());
  const flagAt = game.receivedAt + game.starts_in_ms + (game.seats[seat].clock_ms ?? 0);
  useTimeUntil(isRunning(game, seat) ? flagAt : null, left !== null && left <= LOW_TIME_MS ? 100 : 1000);
  return left;
}
