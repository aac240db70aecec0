import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Slot } from './Slot';
import type { ListedPage } from './usePages';
import styles from './SectionRow.module.css';

interface PageLinksProps {
  pages: ListedPage[];
  /** Hung under its parent, in place of a row. */
  menu?: boolean;
  onPick?: () => void;
}

export function PageLinks({ pages, menu, onPick }: PageLinksProps) {
  const { t } = useTranslation();
  return (
    <ul className={menu ? styles.menu : styles.links}>
      {pages.map(({ href, title, current, badge: Count }) => (
        <li key={title}>
          <Link href={href} aria-current={current ? 'page' : undefined} onClick={onPick}>
            {t(title)}
            {href === '/admin' && <Slot name="adminTab" props={{}} />}
            <Suspense>{Count && <Count />}</Suspense>
          </Link>
        </li>
      ))}
    </ul>
  );
}
