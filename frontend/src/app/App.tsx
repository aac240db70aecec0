import { Suspense, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { matchRoute, Redirect, Route, Switch, useLocation, useRouter } from 'wouter';
import { useLiveRefetch, useUser } from '../api';
import { signInPath, siteQuery } from '../api/account';
import { Button, EmptyState, LinkButton, Loading, Page } from '../ui';
import { ConfirmHost } from '../ui/confirm';
import { ToastHost } from '../ui/toast';
import { cameFrom } from './cameFrom';
import { ErrorBoundary } from '../ui/ErrorBoundary';
import { ROUTES, SCREENS } from './features';
import { NavBar } from './NavBar';
import { SectionRow } from './SectionRow';
import { Slot } from './Slot';
import type { FeatureRoute } from './types';
import { useGate } from './useGate';
import styles from './App.module.css';

const FOR_OUTSIDERS = [
  '/sign-in',
  '/sign-up',
  '/first-admin',
  '/shared/:token',
  '/email/confirm',
  '/password/forgotten',
  '/password/reset',
];

function DeadEnd({ kind }: { kind: 'notFound' | 'adminOnly' | 'crashed' }) {
  const { t } = useTranslation('app');
  const actions = {
    notFound: <LinkButton href="/">{t('notFound.action')}</LinkButton>,
    adminOnly: <LinkButton href="/sign-in?next=/admin">{t('adminOnly.action')}</LinkButton>,
    crashed: <Button onClick={() => location.reload()}>{t('crashed.action')}</Button>,
  };
  return (
    <Page title={t(`${kind}.title`)} width="board">
      <div className={styles.deadEnd}>
        <EmptyState
          icon={kind === 'adminOnly' ? 'lock' : 'warning'}
          title={t(`${kind}.title`)}
          action={actions[kind]}
        >
          {t(`${kind}.text`)}
        </EmptyState>
      </div>
    </Page>
  );
}

function Guarded({ route }: { route: FeatureRoute }) {
  const user = useUser();
  const gate = useGate();
  if (gate === 'unknown') return <Loading />;
  if (gate === 'password') return <SCREENS.choosePassword />;
  if (gate === 'outsider' && !FOR_OUTSIDERS.includes(route.path))
    return <Redirect to={signInPath()} replace />;
  if (route.section !== 'admin' || user?.admin) return <route.page />;
  return user === undefined ? <Loading /> : <DeadEnd kind="adminOnly" />;
}

export function App() {
  const { t } = useTranslation('app');
  const [path] = useLocation();
  const { parser } = useRouter();
  const current = ROUTES.find((route) => matchRoute(parser, route.path, path)[0]);
  const section = current?.section;
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);
  const gate = useGate();
  useLiveRefetch('site', siteQuery.queryKey);

  useEffect(() => {
    if (section !== 'account') cameFrom.path = path;
  }, [section, path]);

  // A new page starts at its top, for the eye and for a screen reader alike.
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    window.scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <>
      <button type="button" className={styles.skip} onClick={() => main.current?.focus()}>
        {t('skip')}
      </button>
      <NavBar section={section} />
      {section && !current.bare && !gate && <SectionRow section={section} />}
      <main ref={main} className={styles.main} tabIndex={-1}>
        {gate !== 'password' && <Slot name="everywhere" props={{}} />}
        <ErrorBoundary resetKey={path} fallback={<DeadEnd kind="crashed" />}>
          <Suspense fallback={<Loading />}>
            <Switch>
              {ROUTES.map((route) => (
                <Route key={route.path} path={route.path}>
                  <Guarded route={route} />
                </Route>
              ))}
              <Route>
                <DeadEnd kind="notFound" />
              </Route>
            </Switch>
          </Suspense>
        </ErrorBoundary>
      </main>
      <ConfirmHost />
      <ToastHost />
    </>
  );
}
