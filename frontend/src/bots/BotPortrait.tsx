import clsx from 'clsx';
import { Icon } from '../ui';
import { CUTOUTS } from './cutouts';
import styles from './BotPortrait.module.css';

interface BotPortraitProps {
  /** The bot's id. */
  bot: string;
  size?: number;
  className?: string;
}

/** Decoration: put the bot's name beside it. */
export function BotPortrait({ bot, size = 44, className }: BotPortraitProps) {
  const cutout = CUTOUTS[bot];
  if (!cutout) return <Icon name="bird" size={size} />;
  return (
    <svg
      className={clsx(styles.portrait, className)}
      width={size}
      height={size}
      viewBox="0 0 100 100"
      aria-hidden
    >
      <rect width="100" height="100" fill={`var(--paper-${cutout.ground})`} />
      {cutout.sheets.map(([paper, path]) => (
        <g key={paper + path}>
          <path d={path} fill="var(--paper-shadow)" transform="translate(0.5 0.9)" />
          <path d={path} fill={`var(--paper-${paper})`} />
        </g>
      ))}
    </svg>
  );
}
