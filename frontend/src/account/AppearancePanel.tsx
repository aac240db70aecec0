import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { languageSetting, SKINS, skinSetting } from '../app/appearance';
import { SettingsDialog } from '../board';
import { LANGUAGES } from '../i18n';
import { HelpSwitch } from '../play/setup/switches';
import { Button, Panel, Segmented, Stack } from '../ui';
import styles from './Account.module.css';

/** Each language is named in itself, so that its readers can find it. */
function ownName(language: string) {
  return <span lang={language}>{new Intl.DisplayNames(language, { type: 'language' }).of(language)}</span>;
}

export function AppearancePanel() {
  const { t } = useTranslation('account');
  const [boardOpen, setBoardOpen] = useState(false);
  const language = languageSetting.useValue();
  return (
    <Panel title={t('appearance.title')}>
      <Stack>
        <Segmented
          label={t('appearance.skin')}
          value={skinSetting.useValue()}
          onChange={skinSetting.set}
          options={SKINS.map((skin) => ({
            value: skin,
            label: (
              <>
                <span className={styles.skin} data-skin={skin} />
                {t(`appearance.skins.${skin}`)}
              </>
            ),
          }))}
        />
        {LANGUAGES.length > 1 && (
          <Segmented
            label={t('appearance.language')}
            value={language}
            onChange={languageSetting.set}
            options={LANGUAGES.map((code) => ({ value: code, label: ownName(code) }))}
          />
        )}
        <HelpSwitch />
        <Button icon="settings" onClick={() => setBoardOpen(true)}>
          {t('appearance.board')}
        </Button>
      </Stack>
      <SettingsDialog open={boardOpen} onOpenChange={setBoardOpen} />
    </Panel>
  );
}
