import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon, useMediaQuery } from '../ui';
import { PageLinks } from './PageLinks';
import type { Section } from './types';
import { useDismiss } from './useDismiss';
import { usePages, type ListedPage } from './usePages';
import styles from './SectionRow.module.css';

function More({ pages }: { pages: ListedPage[] }) {
  const { t } = useTranslation('app');
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const box = useDismiss(open, close);
  return (
    <div ref={box} className={styles.more}>
      <button
        type="button"
        aria-label={t('nav.more')}
        aria-expanded={open}
        aria-current={pages.some(({ current }) => current)}
        onClick={() => setOpen(!open)}
      >
        <Icon name={open ? 'up' : 'down'} />
      </button>
      {open && <PageLinks menu pages={pages} onPick={close} />}
    </div>
  );
}

/** The pages of a section, over any one of them. */
export function SectionRow({ section }: { section: Section }) {
  const { t } = useTranslation('app');
  const pages = usePages(section);
  const roomy = useMediaQuery('(width >= 1100px)');
  if (!pages.some(({ current }) => current)) return null;
  const rest = pages.filter(({ main }) => !main && !roomy);
  return (
    <nav className={styles.row} aria-label={t('nav.pages', { section: t(`nav.${section}`) })}>
      <PageLinks pages={pages.filter((page) => !rest.includes(page))} />
      {rest.length > 0 && <More key={section} pages={rest} />}
    </nav>
  );
}
