import { ICONS, type IconName } from './icons';
import styles from './Icon.module.css';

/** One of ours by name, or a feature's own stroked path on the same 24 by 24 grid. */
export type IconSource = IconName | { path: string };

/** Decoration beside a label: hidden from screen readers. */
export function Icon({ name, size = 20 }: { name: IconSource; size?: number }) {
  const followsText = name === 'forward' || name === 'back';
  return (
    <svg
      className={followsText ? styles.directional : styles.icon}
      width={size}
      height={size}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={typeof name === 'string' ? ICONS[name] : name.path} />
    </svg>
  );
}

export function Mark({ size = 24 }: { size?: number }) {
  return (
    <svg className={styles.icon} width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M11 6H2v16h16v-9" strokeWidth="2" strokeLinejoin="miter" />
      <path className={styles.step} d="M14 1h9v9h-9z" />
    </svg>
  );
}
