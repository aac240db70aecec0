import type { ReactNode } from 'react';
import { Icon } from '../ui';
import styles from './Learn.module.css';

const ICONS = { right: 'check', wrong: 'close', doubt: 'info', plain: undefined } as const;

export type Mood = keyof typeof ICONS;

/** What came of the last move. It keeps its room when it has nothing to say. */
export function Remark({ mood, title, children }: { mood: Mood; title?: string; children?: ReactNode }) {
  const icon = ICONS[mood];
  return (
    <div className={styles.remark} data-mood={mood} role="status">
      {icon && <Icon name={icon} size={24} />}
      <p>
        {title && <strong>{title}</strong>} {children}
      </p>
    </div>
  );
}
