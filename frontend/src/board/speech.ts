/** The board in words: moves, squares, and the answers to a player's questions. */
import i18next from 'i18next';
import { isCastling, originOf, promotionOf, targetOf } from './model/moves';
import { sideToMove, type Placement } from './model/placement';
import { ROLES, SIDES, letterOf, rowsFacing } from './model/squares';
import type { BoardState } from './model/state';
import type { BoardMove, PieceLetter, Side, Square } from './types';

const t = (key: string, values?: Record<string, string | number>): string =>
  i18next.t(`board:${key}`, values ?? {});
const list = (items: string[]): string => new Intl.ListFormat(i18next.language).format(items);

export const pieceName = (piece: PieceLetter): string => t(`pieces.${piece}`);

export function describeSquare(square: Square, piece: PieceLetter | undefined): string {
  return piece ? t('speech.occupied', { square, piece: pieceName(piece) }) : t('speech.empty', { square });
}

export function describeMove(move: BoardMove): string {
  const mover = move.changes[0]?.piece ?? 'P';
  const victim = move.changes.find(({ to }) => !to);
  const values = { piece: pieceName(mover), from: originOf(move), to: targetOf(move) };
  const sentences: string[] = [];
  if (isCastling(move))
    sentences.push(t(move.san.startsWith('O-O-O') ? 'speech.castlesLong' : 'speech.castlesShort', values));
  else if (!victim) sentences.push(t('speech.moves', values));
  else
    sentences.push(
      t(victim.from === values.to ? 'speech.takes' : 'speech.takesInPassing', {
        ...values,
        victim: pieceName(victim.piece),
      }),
    );
  if (promotionOf(move)) sentences.push(t('speech.promotes', { role: t(`roles.${promotionOf(move)}`) }));
  if (move.san.endsWith('#')) sentences.push(t('speech.checkmate'));
  else if (move.check) sentences.push(t('speech.check'));
  return sentences.join(' ');
}

function describeSide(placement: Placement, side: Side): string {
  const groups = ROLES.flatMap((role) => {
    const squares = [...placement]
      .filter(([, piece]) => piece === letterOf(role, side))
      .map(([square]) => square);
    const key = squares.length > 1 ? `groups.${role}` : `roles.${role}`;
    return squares.length > 0 ? [t('speech.group', { role: t(key), squares: list(squares.sort()) })] : [];
  });
  return t(`speech.${side}Has`, { pieces: groups.join(t('speech.separator')) || t('speech.nothing') });
}

/** `line` is a file's letter or a rank's digit. */
function describeLine({ placement, ranks }: BoardState, line: string): string {
  const squares = rowsFacing('white', ranks).flat().sort();
  const occupied = squares.filter((square) => square.includes(line) && placement.has(square));
  const pieces = occupied
    .map((square) => describeSquare(square, placement.get(square)))
    .join(t('speech.separator'));
  return t(/\d/.test(line) ? 'speech.rank' : 'speech.file', { line, pieces: pieces || t('speech.nothing') });
}

const COMMANDS = ['last', 'pieces', 'white', 'black', 'moves', 'clocks', 'help'] as const;

/** Commands are understood in English and in the reader's language. */
const names = (command: string): string[] => [command, t(`commands.${command}`).toLowerCase()];

/** The answer to a command, or undefined when the text is none. */
export function answer(text: string, state: BoardState, describeClocks?: () => string): string | undefined {
  const { input, placement } = state;
  const words = text.trim().toLowerCase().split(/\s+/);
  const [first = '', second] = words;
  if (words.length === 1 && /^[a-h1-8]$/.test(first)) return describeLine(state, first);
  if (
    words.length === 2 &&
    [...names('rank'), ...names('file')].includes(first) &&
    /^[a-h1-8]$/.test(second)
  ) {
    return describeLine(state, second);
  }
  if (words.length !== 1) return undefined;
  const command = first === '?' ? 'help' : COMMANDS.find((each) => names(each).includes(first));
  switch (command) {
    case 'last':
      return input.lastMove ? describeMove(input.lastMove) : t('speech.noMove');
    case 'pieces':
      return [
        ...SIDES.map((side) => describeSide(placement, side)),
        t(`speech.${sideToMove(input.fen)}ToMove`),
      ].join(' ');
    case 'white':
    case 'black':
      return describeSide(placement, command);
    case 'moves':
      return t('speech.legal', { moves: list(input.legal.map(({ san }) => san)) || t('speech.nothing') });
    case 'clocks':
      return describeClocks?.() || t('speech.noClocks');
    case 'help':
      return t('speech.help');
    case undefined:
      return undefined;
  }
}
