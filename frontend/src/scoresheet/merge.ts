import type { Game, LiveGame } from './types';

/**
 * What is known of a game once `news` has come, by push or reply, in whatever order. Returns undefined when
 * `news` leaves out plies that are not known, so that the game must be fetched.
 */
export function mergeGame(known: LiveGame | undefined, news: Game, now: number): LiveGame | undefined {
  const whole = news.plies_from === 0;
  // A repeat would set the clocks back. A whole game may correct them, as after the site was down.
  if (known && (news.version < known.version || (news.version === known.version && !whole))) return known;

  const front = known?.plies.slice(0, news.plies_from) ?? [];
  if (front.length < news.plies_from || front.some((ply, index) => ply.uci !== news.moves[index]))
    return undefined;

  const newTurn = known !== undefined && known.ply_count !== news.ply_count;
  return {
    ...news,
    plies_from: 0,
    plies: [...front, ...news.plies],
    receivedAt: now,
    turnShownAt: newTurn ? now : known?.turnShownAt,
  };
}
