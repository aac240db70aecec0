import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkButton, Page } from '../ui';

export function ArchivePage({ current, children }: { current: 'games' | 'insights'; children: ReactNode }) {
  const { t } = useTranslation('archive');
  return (
    <Page
      title={t(`${current}.title`)}
      actions={
        <LinkButton href="/import" icon="upload">
          {t('import')}
        </LinkButton>
      }
    >
      {children}
    </Page>
  );
}
