/**
 * What a page tells the board and what it hears back. The board knows no rules: it draws a FEN and offers the moves
 * that the server listed. It is controlled, so a page shows a move by passing the move's `fen` and `lastMove`.
 */

/** Like `e4`. */
export type Square = string;
/** A FEN letter: upper case is White. */
export type PieceLetter = string;
export type Side = 'white' | 'black';
export type Role = 'k' | 'q' | 'r' | 'b' | 'n' | 'p';

export interface PieceChange {
  board?: number;
  piece: PieceLetter;
  from: Square;
  /** Null when the piece is captured. */
  to: Square | null;
  becomes?: PieceLetter | null;
}

/** A played ply or a legal move, as the server sends it. The picked-up piece is the first change. */
export interface BoardMove {
  uci: string;
  san: string;
  fen: string;
  check?: Square | null;
  changes: readonly PieceChange[];
}

export type RefusalReason =
  | 'notYourTurn'
  | 'inCheck'
  | 'exposesKing'
  | 'attackedSquare'
  | 'castling'
  | 'blocked'
  | 'pawnCapture'
  | 'wrongShape'
  | 'unknown'
  | 'ambiguous';

export interface IllegalAttempt {
  reason: RefusalReason;
  /** The reason as a translated sentence. */
  message: string;
}

export type MarkTone = 'best' | 'good' | 'neutral' | 'doubt' | 'error';

export type PenColor = 'green' | 'red' | 'yellow' | 'blue';

export interface BoardCircle {
  square: Square;
  /** `star` marks an empty square as a place to reach. */
  kind: PenColor | 'star';
}

export interface BoardArrow {
  from: Square;
  to: Square;
  /** `hint` and `best` are teal, `played` copper, `threat` red, `line` a fainter teal. */
  kind: 'hint' | 'best' | 'played' | 'threat' | 'line' | PenColor;
}

export interface BoardBadge {
  square: Square;
  /** One or two characters, like `??`. */
  glyph: string;
  tone: MarkTone;
  /** Translated, for screen readers. */
  label: string;
}

export interface BoardOutcome {
  /** Marks both kings. Null is a draw. */
  winner: Side | null;
  /** Translated, and announced once. */
  text?: string;
}

/** Free placement: any piece goes anywhere, and one dragged off the board is removed. */
export interface BoardEditor {
  /** What a press puts on a square. With null, presses and drags move pieces. */
  brush: PieceLetter | 'erase' | null;
  /** Receives the first field of the new FEN. */
  onChange: (placement: string) => void;
}

export interface BoardProps<Move extends BoardMove = BoardMove> {
  fen: string;
  /** The ply that led to `fen`: marked, animated, sounded and announced. */
  lastMove?: BoardMove | null;
  /** What has been captured, for the 3D trays. Without it they hold what a full set lacks. */
  taken?: readonly PieceLetter[];
  /** The square of a king in check. Defaults to `lastMove.check`. */
  check?: Square | null;
  /** The legal moves in `fen`. Leave it empty while they are unknown. */
  legal?: readonly Move[];
  /** The side at the bottom. */
  orientation?: Side;
  /** Whose pieces may be picked up, whether or not it is their turn. Null is view only. */
  movable?: Side | 'both' | null;
  /** Receives an element of `legal`. */
  onMove?: (move: Move) => void;
  /** The page then shows why. Without it, the board does. It is announced either way. */
  onIllegal?: (attempt: IllegalAttempt) => void;
  /** Lets `movable` queue a move out of turn. The board keeps it, and calls `onMove` once it appears in `legal`. */
  premove?: boolean;
  /** Honours the player's move confirmation setting. For games, not for analysis. */
  confirmable?: boolean;
  arrows?: readonly BoardArrow[];
  circles?: readonly BoardCircle[];
  /** Receives what is drawn while `drawing`, or in 2D with the right button. One square twice is a circle. */
  onDraw?: (from: Square, to: Square) => void;
  /** Two presses, a drag, or typed squares draw instead of moving. */
  drawing?: boolean;
  badges?: readonly BoardBadge[];
  /** Squares to ring, such as a puzzle's hinted piece. */
  highlights?: readonly Square[];
  outcome?: BoardOutcome | null;
  editor?: BoardEditor;
  /** The 3D camera circles slowly; `paused` holds it where it has got to. */
  orbit?: boolean | 'paused';
  /** Adds a flip button to the controls. The page owns the orientation and the F key. */
  onFlip?: () => void;
  /** The clocks as a translated sentence, for the command that speaks them. */
  describeClocks?: () => string;
  /** The 44 px row under the board: typed moves, 2D or 3D, camera, settings. On by default. */
  controls?: boolean;
  /** No sounds and no announcements, for a board that is decoration. */
  quiet?: boolean;
  /**
   * Fills a parent that has a height, at any aspect ratio, which gives the 3D board the most room. By default the board
   * is a square as wide as its parent, plus the controls.
   */
  fill?: boolean;
  /** Overrides the player's settings, for previews. */
  view?: '2d' | '3d';
  colors?: SquareColors;
  className?: string;
}

export interface SquareColors {
  light: string;
  dark: string;
}
