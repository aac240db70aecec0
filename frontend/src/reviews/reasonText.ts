/**
 * A reason as a sentence: a frame that says whose line it is, around what the line does.
 * features/reviews/api_reasons.yaml gives the meaning of a reason's fields.
 */
import i18next from 'i18next';
import { isolate, lineText, numberedMove } from './notation';
import type { Reason } from './types';

type Role = Reason['pieces'][number];

const t = i18next.getFixedT(null, 'reviews');
const SURE_PLIES = 6;
/** Frames that say everything themselves. */
const WHOLE_FRAMES = ['better_plain', 'sacrifice', 'holds', 'avoids_worse', 'allows_stalemate', 'order'];

const listed = (parts: string[]): string => new Intl.ListFormat(i18next.language).format(parts);

/** Whether the line opens with the move that was played, and not with one that might have been. */
export const followsGame = ({ code }: Reason): boolean => !/^(misses_|avoids_|better_line)/.test(code);
/** Whether the line is the opponent's doing. */
export const isPunishment = ({ code }: Reason): boolean =>
  /^(allows|avoids|hangs|loses|ignores|moves)_/.test(code);

/** A drill keeps the reasons that it was made with, and the oldest name their motif only in the code. */
export const motifOf = ({ code, motif }: Reason): string =>
  motif ?? (code === 'hangs_piece' ? 'free_piece' : code.replace(/^[a-z]+_/, ''));

/** Whether the error does its harm by itself, before any reply. */
const isOwnDoing = (reason: Reason): boolean =>
  reason.at === 0 || (motifOf(reason) === 'trade' && reason.at === 1);
/** Whether the sentence says how the opponent answers the move played. */
export const quotesReply = (reason: Reason): boolean =>
  (isPunishment(reason) && !isOwnDoing(reason)) || motifOf(reason) === 'prevention';

function menText(men: Role[]): string {
  const counted = (role: Role) => t(`men.${role}`, { count: men.filter((man) => man === role).length });
  return listed([...new Set(men)].map(counted));
}

/** "a pawn", "the exchange", "a rook for two pawns". */
function gainText({ won = [], given = [], san, detail }: Reason): string {
  // Far down a line, how much the loser gives up is partly the engine's choice.
  const unsure = detail === 'partly' || (san.length > SURE_PLIES && won.length + given.length > 1);
  if (won.length === 0 || unsure || san.some((move) => move.includes('='))) return t('gain.material');
  if (given.length === 0) return menText(won);
  if (won.join() === 'rook' && ['knight', 'bishop'].includes(given.join())) return t('gain.exchange');
  return t('gain.for', { won: menText(won), given: menText(given) });
}

function frameOf(reason: Reason, motif: string): string {
  const { code, at, slip, again, detail } = reason;
  const tactical = reason.material !== undefined || reason.mate_in !== undefined;
  if (code === 'better_line') return reason.purpose ? 'better' : 'better_plain';
  if (WHOLE_FRAMES.includes(code)) return code;
  if (code.startsWith('avoids_')) return 'avoids';
  if (code.startsWith('finds_')) return at === 0 || reason.mate_in ? 'finds' : 'finds_later';
  if (motif === 'order') return motif;
  if (code.startsWith('misses_')) return again ? 'misses_again' : tactical ? 'misses' : 'better';
  if (isOwnDoing(reason)) return 'own';
  const hangs = motif === 'free_piece' && detail !== 'guarded';
  if (again) return hangs ? 'hangs_again' : 'allows_again';
  if (slip) return slip;
  if (hangs) return 'hangs';
  return motif === 'exchange' || motif === 'material' ? 'loses' : 'allows';
}

/** `fen` is the position before the move that the reason explains. */
export function reasonText(reason: Reason, fen: string): string {
  const { san, at, squares, threat, purpose } = reason;
  const motif = motifOf(reason);
  const frame = frameOf(reason, motif);
  const opening = Math.min(isPunishment(reason) ? 1 : 0, san.length - 1);
  // Every move up to the point is quoted, but for a mate, whose count says how far off it is.
  const last = reason.mate_in ? opening : motif === 'material' || motif === 'exchange' ? san.length - 1 : at;
  const pieces = squares.map((square, index) => t(`on.${reason.pieces[index]}`, { square }));
  const whiteProfits = (fen.split(' ')[1] === 'w') !== isPunishment(reason);
  const words = {
    context: reason.detail,
    count: reason.mate_in,
    first: isolate(numberedMove(fen, san[0])),
    key: isolate(numberedMove(fen, san[at], at)),
    moves: isolate(lineText(fen, san.slice(0, Math.max(last, opening) + 1), opening)),
    threat: threat && isolate(threat.san),
    gain: gainText(reason),
    foe: t(whiteProfits ? 'sides.black' : 'sides.white'),
    square: squares[0],
    file: squares[0][0],
    guarded: reason.line[opening].slice(2, 4),
    moved: reason.moved && t(`the.${reason.moved}`),
    role: t(`the.${reason.pieces[0]}`),
    piece: pieces[0],
    second: pieces[1],
    third: pieces[2],
    targets: listed(pieces.slice(1)),
  };
  const part = frame === 'own' ? `own.${motif}` : purpose ? `purposes.${purpose}` : `effects.${motif}`;
  const effect = WHOLE_FRAMES.includes(frame) ? '' : t(part, words);
  return t(`frames.${frame}`, { ...words, context: undefined, count: undefined, effect });
}
