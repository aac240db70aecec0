import { Suspense, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { matchRoute, Route, Switch, useLocation, useRouter } from 'wouter';
import { useUser } from '../api';
import { Button, EmptyState, LinkButton, Loading, Page } from '../ui';
import { ConfirmHost } from '../ui/confirm';
import { ToastHost } from '../ui/toast';
import { ErrorBoundary } from './ErrorBoundary';
import { ROUTES } from './features';
import { NavBar } from './NavBar';
import { Slot } from './Slot';
import type { FeatureRoute } from './types';
import styles from './App.module.css';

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
  if (route.section !== 'admin' || user?.admin) return <route.page />;
  return user === undefined ? <Loading /> : <DeadEnd kind="adminOnly" />;
}

export function App() {
  const { t } = useTranslation('app');
  const [path] = useLocation();
  const { parser } = useRouter();
  const section = ROUTES.find((route) => matchRoute(parser, route.path, path)[0])?.section;
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);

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
      <main ref={main} className={styles.main} tabIndex={-1}>
        <Slot name="everywhere" props={{}} />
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
