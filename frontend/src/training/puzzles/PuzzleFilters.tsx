import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import { Select } from '../../ui';
import { DIFFICULTIES, difficultySetting, themeSetting, useThemes } from './queries';
import styles from './Exercise.module.css';

export function PuzzleFilters({ onChange }: { onChange: (ofTheme: boolean) => void }) {
  const { t } = useTranslation('puzzles');
  const themes = useThemes().map((theme) => ({ value: theme, label: t(`themes.${theme}`) }));
  const visiting = useSearchParams()[0].get('theme');
  const chosen = themeSetting.useValue();
  return (
    <div className={styles.filters}>
      <Select
        label={t('theme')}
        value={visiting ? (themes.find(({ value }) => value === visiting)?.value ?? '') : chosen}
        options={[{ value: '', label: t('anyTheme') }, ...themes]}
        onChange={(theme) => {
          themeSetting.set(theme);
          onChange(true);
        }}
      />
      <Select
        label={t('difficulty.label')}
        value={difficultySetting.useValue()}
        options={DIFFICULTIES.map((value) => ({ value, label: t(`difficulty.${value}`) }))}
        onChange={(difficulty) => {
          difficultySetting.set(difficulty);
          onChange(false);
        }}
      />
    </div>
  );
}
