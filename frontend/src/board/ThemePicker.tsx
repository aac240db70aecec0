import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../ui';
import { boardSettings } from './settings';
import styles from './SettingsForm.module.css';
import { BOARD_THEMES, BOARD_THEME_NAMES, type BoardThemeName } from './themes';

function choose(name: BoardThemeName): void {
  boardSettings.theme.set(name);
  if (boardSettings.ownSquares.get()) boardSettings.ownSquares.set(null);
}

export function ThemePicker() {
  const { t } = useTranslation('board');
  const group = useId();
  const stock = boardSettings.theme.useValue();
  const chosen = boardSettings.ownSquares.useValue() ? null : stock;
  return (
    <fieldset className={styles.themes}>
      <legend>{t('settings.theme')}</legend>
      {BOARD_THEME_NAMES.map((name) => {
        const { light, dark } = BOARD_THEMES[name];
        return (
          <label key={name} className={styles.theme}>
            <input type="radio" name={group} checked={name === chosen} onChange={() => choose(name)} />
            <span
              className={styles.swatch}
              style={{ background: `repeating-conic-gradient(${dark} 0 25%, ${light} 0 50%)` }}
            >
              {name === chosen && <Icon name="check" />}
            </span>
            {t(`themes.${name}`)}
          </label>
        );
      })}
    </fieldset>
  );
}
