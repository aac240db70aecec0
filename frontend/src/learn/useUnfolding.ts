import { useEffect, useState } from 'react';

const PAUSE_MS = 450;

/**
 * How many of `count` plies to show, so that a reply is seen apart from the move that it answers. `atOnce` of them need
 * no pause, being the player's own or already seen.
 */
export function useUnfolding(count: number, atOnce: number): number {
  const [reached, setReached] = useState(0);
  const shown = Math.min(Math.max(reached, atOnce), count);
  if (shown !== reached) setReached(shown);
  useEffect(() => {
    if (shown === count) return;
    const timer = setTimeout(() => setReached(shown + 1), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [shown, count]);
  return shown;
}
