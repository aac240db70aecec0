import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { useUser } from '../api';
import { Icon, Mark, Name, useMediaQuery } from '../ui';
import { PageLinks } from './PageLinks';
import { Slot } from './Slot';
import type { Section } from './types';
import { useDismiss } from './useDismiss';
import { useGate } from './useGate';
import { usePages } from './usePages';
import styles from './NavBar.module.css';

const PLACES = ['today', 'play', 'train', 'games', 'club'] as const;

interface PlaceProps {
  section: Section;
  href: string;
  lit: boolean;
  className?: string;
  children: ReactNode;
}

/** A link to a section's main tool. Under a mouse it also drops the section's pages, each then one press away. */
function Place({ section, href, lit, className, children }: PlaceProps) {
  const pages = usePages(section);
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const box = useDismiss(open, close);
  const onTop = useMediaQuery('(width >= 720px)');
  const drops = !useGate() && onTop && pages.length > 0;
  return (
    <div
      ref={box}
      className={styles.place}
      onPointerEnter={({ pointerType }) => setOpen(pointerType === 'mouse')}
      onPointerLeave={close}
    >
      <Link
        href={href}
        className={clsx(styles.tab, className)}
        aria-current={lit || undefined}
        onClick={close}
      >
        {children}
      </Link>
      {open && drops && <PageLinks menu pages={pages} onPick={close} />}
    </div>
  );
}

/** The top bar, which on a phone is the tab bar at the bottom. */
export function NavBar({ section }: { section?: Section }) {
  const { t } = useTranslation('app');
  const user = useUser();
  const gate = useGate();
  const shut = gate === 'outsider' || gate === 'password';
  const account = t(gate === 'outsider' ? 'accounts:signIn.title' : 'nav.account');
  return (
    <header className={styles.bar}>
      <nav className={styles.nav} aria-label={t('nav.label')}>
        <Link href="/" className={clsx(styles.tab, styles.brand, !shut && styles.wideOnly)}>
          <Mark />
          <span className={styles.wordmark}>{t('name')}</span>
        </Link>
        {!shut &&
          PLACES.map((name) => (
            <Place
              key={name}
              section={name}
              href={name === 'today' ? '/' : `/${name}`}
              lit={name === section}
            >
              <span className={styles.phoneOnly}>
                <Icon name={name} size={24} />
              </span>
              <span>
                {t(`nav.${name}`)} {name === 'today' && user && <Slot name="todayTab" props={{}} />}
              </span>
            </Place>
          ))}
        <span className={styles.gap} />
        <Place
          section="account"
          href={gate === 'outsider' ? '/sign-in' : '/account'}
          lit={section === 'account' || section === 'admin'}
          className={styles.account}
        >
          <Icon name="account" size={24} />
          <Name className={styles.wideOnly}>{user && !user.guest ? user.name : account}</Name>
          <span>
            <span className={styles.phoneOnly}>{account}</span>
            {user?.admin && !shut && <Slot name="adminTab" props={{}} />}
          </span>
        </Place>
      </nav>
    </header>
  );
}
