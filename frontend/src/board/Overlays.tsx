/** What stands over the board in either view: badges, the result's marks and the promotion picker. */
import { useEffect, useRef, type CSSProperties, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Icon, type IconSource } from '../ui';
import type { BoardModel } from './model/boardModel';
import { kingSquare } from './model/placement';
import { SIDES, centreOf, letterOf, roleOf, sideOf } from './model/squares';
import type { Step } from './model/state';
import styles from './Overlays.module.css';
import { PieceIcon } from './PieceIcon';
import { PIECE_HEIGHTS } from './pieceHeights';
import { anchorOf, type Anchor, type Projection } from './projection';
import type { BoardBadge, BoardOutcome, Role, Side, Square } from './types';

const PROMOTIONS: readonly Role[] = ['q', 'n', 'r', 'b'];

const RESULT_MARKS = {
  winner: { tone: 'winner', icon: { path: 'M5 18h14l1.5-10-5 4L12 5.5 8.5 12l-5-4z' } },
  loser: { tone: 'error', icon: 'flag' },
  draw: { tone: 'neutral', icon: 'draw' },
} satisfies Record<string, { tone: string; icon: IconSource }>;

const placed = ({ x, y, size }: Anchor): CSSProperties =>
  ({ '--x': `${x}%`, '--y': `${y}%`, '--square': `${size}cqw` }) as CSSProperties;

function PromotionPicker({ model, step, anchor }: { model: BoardModel; step: Step; anchor: Anchor }) {
  const { t } = useTranslation('board');
  const first = useRef<HTMLButtonElement>(null);
  const side = sideOf(model.state.placement.get(step.from) ?? 'P');
  useEffect(() => {
    const opener = document.activeElement;
    first.current?.focus({ preventScroll: true });
    return () => (opener instanceof HTMLElement ? opener.focus({ preventScroll: true }) : undefined);
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const role = PROMOTIONS.find((each) => each === event.key.toLowerCase());
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (role) model.promote(role);
    else if (event.key.startsWith('Arrow')) {
      const buttons = [...event.currentTarget.querySelectorAll('button')];
      const onward = event.key === 'ArrowRight' || event.key === (anchor.y > 50 ? 'ArrowUp' : 'ArrowDown');
      const index = buttons.findIndex((button) => button === event.target) + (onward ? 1 : -1);
      buttons.at(index % buttons.length)?.focus();
    } else return;
    event.preventDefault();
  }

  return (
    <div
      role="group"
      aria-label={t('promotion')}
      className={styles.picker}
      data-upward={anchor.y > 50 || undefined}
      style={placed(anchor)}
      onKeyDown={onKeyDown}
    >
      {PROMOTIONS.map((role, index) => (
        <button
          key={role}
          type="button"
          ref={index === 0 ? first : undefined}
          onClick={() => model.promote(role)}
        >
          <PieceIcon piece={letterOf(role, side)} size="86%" label={t(`roles.${role}`)} />
        </button>
      ))}
    </div>
  );
}

interface OverlaysProps {
  model: BoardModel;
  orientation: Side;
  projection: Projection | null;
  badges: readonly BoardBadge[];
  outcome: BoardOutcome | null;
}

export function Overlays({ model, orientation, projection, badges, outcome }: OverlaysProps) {
  const { t } = useTranslation('board');
  const shown = useStore(model.store, (state) => state.shown);
  const promotion = useStore(model.store, (state) => state.promotion);
  const at = (square: Square, above: number): Anchor =>
    anchorOf(centreOf(square), above, projection, orientation, model.state.ranks);
  const atHead = (square: Square): CSSProperties => {
    const piece = shown.get(square);
    return placed(at(square, piece ? PIECE_HEIGHTS[roleOf(piece)] * 0.8 : 0));
  };
  return (
    <div className={styles.overlays}>
      {badges.map(({ square, glyph, tone, label }) => (
        <span
          key={square + glyph}
          role="img"
          aria-label={label}
          className={styles.badge}
          data-tone={tone}
          style={atHead(square)}
        >
          {glyph}
        </span>
      ))}
      {outcome &&
        SIDES.map((side) => {
          const square = kingSquare(shown, side);
          const result = !outcome.winner ? 'draw' : outcome.winner === side ? 'winner' : 'loser';
          const { tone, icon } = RESULT_MARKS[result];
          return (
            square && (
              <span
                key={side}
                role="img"
                aria-label={t(`result.${result}.${side}`)}
                className={styles.result}
                data-tone={tone}
                style={atHead(square)}
              >
                <Icon name={icon} />
              </span>
            )
          );
        })}
      {promotion && <PromotionPicker model={model} step={promotion} anchor={at(promotion.to, 0)} />}
    </div>
  );
}
