import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '../../../api';
import { BotPortrait } from '../../../bots';
import styles from './Setup.module.css';

type Bot = Schemas['Bot'];

interface BotPickerProps {
  bots: readonly Bot[];
  /** Its catalogue describes the bots of a variant that has its own players. */
  ownVariant?: string;
  value: string;
  onChange: (id: string) => void;
  /** Beside the bot that plays at any rating. */
  children: ReactNode;
}

/** The bot that plays at any rating, then the others in their tiers, as one group of radio buttons. */
export function BotPicker({ bots, ownVariant, value, onChange, children }: BotPickerProps) {
  const { t } = useTranslation('bots');
  const adjustable = bots.find((bot) => bot.range);
  const fixed = bots.filter((bot) => bot !== adjustable);
  const tiers = [...new Set(fixed.map((bot) => bot.tier))];
  const card = ({ id, rating, range }: Bot) => (
    <label key={id} className={styles.bot}>
      <input type="radio" name="bot" checked={id === value} onChange={() => onChange(id)} />
      <BotPortrait bot={id} size={72} />
      <span className={styles.botName}>
        {t(`${id}.name`)} {!ownVariant && !range && <span className="notation">{rating}</span>}
      </span>
      <span className={styles.botStyle}>{t(ownVariant ? `${ownVariant}:bots.${id}` : `${id}.style`)}</span>
    </label>
  );
  return (
    <div className={styles.tiers} role="radiogroup" aria-label={t('play:bot.opponent')}>
      {adjustable && (
        <div className={styles.anyRating}>
          {card(adjustable)}
          {children}
        </div>
      )}
      {tiers.map((tier) => (
        <div key={tier}>
          <div className={styles.tierHead}>
            <h2>{t(`tiers.${tier}`)}</h2>
            <span>{t(`tierLevels.${tier}`)}</span>
          </div>
          <div className={styles.bots}>{fixed.filter((bot) => bot.tier === tier).map(card)}</div>
        </div>
      ))}
      {!ownVariant && <small className="muted">{t('scale')}</small>}
    </div>
  );
}
