import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '../api';
import { remarkOf } from './remarks';
import styles from './BotLine.module.css';

/** What the bot says just now. It keeps its height in silence, so that nothing below it jumps. */
export function BotLine({ game, className }: { game: Schemas['Game']; className?: string }) {
  const { t } = useTranslation('bots');
  const remark = remarkOf(game);
  return (
    <p className={clsx(styles.line, className)} data-bot-line={remark?.line}>
      {remark && <q key={remark.line}>{t(`${remark.bot}.lines.${remark.line}`)}</q>}
    </p>
  );
}
