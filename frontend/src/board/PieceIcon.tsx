import { PieceShape } from './flat/PieceShape';
import styles from './flat/Flat.module.css';
import { sideOf } from './model/squares';
import type { PieceLetter } from './types';

interface PieceIconProps {
  piece: PieceLetter;
  /** Pixels or any CSS length. */
  size?: number | string;
  /** Without one, the icon is decoration. */
  label?: string;
  /** Instead of its side's colour. */
  fill?: string;
}

/** A piece beside text or on a button. A black one has a pale edge, to stand out on a dark page. */
export function PieceIcon({ piece, size = 24, label, fill }: PieceIconProps) {
  return (
    <svg
      className={styles.icon}
      data-side={sideOf(piece)}
      viewBox="5 3 90 90"
      style={{ inlineSize: size, blockSize: size }}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <PieceShape piece={piece} fill={fill} />
    </svg>
  );
}
