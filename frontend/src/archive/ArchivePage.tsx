import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { LinkButton, Page } from '../ui';
import { hrefWith, type Filters } from './filters';
import styles from './ArchivePage.module.css';

const VIEWS = ['games', 'explorer', 'insights'] as const;

interface ViewLinksProps {
  current: (typeof VIEWS)[number];
  filters: Filters;
}

/** The three views of the archive. The shelf and the clock go along from one to another. */
export function ViewLinks({ current, filters: { collection, clock } }: ViewLinksProps) {
  const { t } = useTranslation('archive');
  return (
    <nav className={styles.views} aria-label={t('views')}>
      {VIEWS.map((view) => (
        <Link
          key={view}
          href={hrefWith(`/${view}`, { clock, collection: view === 'insights' ? undefined : collection })}
          aria-current={view === current ? 'page' : undefined}
        >
          {t(`${view}.tab`)}
        </Link>
      ))}
    </nav>
  );
}

export function ArchivePage({ children, ...links }: ViewLinksProps & { children: ReactNode }) {
  const { t } = useTranslation('archive');
  return (
    <Page
      title={t(`${links.current}.title`)}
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
