/** What a bot has to say, read from the game alone, so that every device shows the same line. */
import type { Schemas } from '../api';

type Game = Schemas['Game'];
type Ply = Schemas['Ply'];

/** A bot greets until this many plies are played, and a line about a move stays as long. */
const LINGER_PLIES = 3;
const BIG_PIECES = /[qr]/i;

export interface Remark {
  bot: string;
  /** Under `lines` in the bot's part of the catalogue. */
  line: string;
}

function takesBigPiece(ply: Ply): boolean {
  return ply.changes.some((change) => change.to === null && BIG_PIECES.test(change.piece));
}

function farewell(score: number | null, ending: Game['ending']): string | null {
  if (score === null) return null;
  if (score === 0 && ending === 'resignation') return 'resign';
  return score === 1 ? 'win' : score === 0 ? 'loss' : 'draw';
}

function lineAboutPlay(game: Game, seat: number): string | null {
  for (let index = game.plies.length - 1; index >= Math.max(0, game.plies.length - LINGER_PLIES); index--) {
    const ply = game.plies[index];
    const number = game.plies_from + index;
    const own = (game.start_turn + number) % game.seats.length === seat;
    // Two wordings take turns, for the things that happen again and again.
    const wording = Math.floor(number / game.seats.length) % 2 ? 'Again' : '';
    if (takesBigPiece(ply)) return own ? `capture${wording}` : 'robbed';
    if (own && ply.check) return `check${wording}`;
  }
  return game.ply_count < LINGER_PLIES ? 'greeting' : null;
}

/** For the first bot at the table; null when it has nothing to say. */
export function remarkOf(game: Game): Remark | null {
  const seat = game.seats.findIndex((one) => one.bot);
  const bot = game.seats[seat]?.bot;
  if (!bot) return null;
  let line: string | null;
  if (game.status !== 'playing') line = farewell(game.seats[seat].score, game.ending);
  else line = game.declined === 'draw' ? 'noDraw' : lineAboutPlay(game, seat);
  return line ? { bot, line } : null;
}
