import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { api, call, setUser, useUser, type User } from '../api';
import { Slot } from '../app/Slot';
import { formatDate } from '../i18n/format';
import { Button, Columns, LinkButton, Loading, Page, Panel, Row, Stack, toastError } from '../ui';
import { AppearancePanel } from './AppearancePanel';
import { NamePanel, PasswordPanel } from './ProfilePanels';
import { RatingsPanel } from './RatingsPanel';
import { SessionsPanel } from './SessionsPanel';

function MemberActions({ user }: { user: User }) {
  const { t } = useTranslation('account');
  const [, navigate] = useLocation();
  const signOut = useMutation({
    mutationFn: () => call(api.DELETE('/sessions/{id}', { params: { path: { id: 'current' } } })),
    onSuccess() {
      setUser(null);
      navigate('/');
    },
    onError: toastError,
  });
  return (
    <>
      {user.admin && (
        <LinkButton href="/admin" icon="admin">
          {t('app:nav.admin')}
        </LinkButton>
      )}
      <Button icon="leave" busy={signOut.isPending} onClick={() => signOut.mutate()}>
        {t('signOut')}
      </Button>
    </>
  );
}

function JoinPanel({ guest }: { guest: boolean }) {
  const { t } = useTranslation('account');
  return (
    <Panel title={t('join.title')}>
      <Stack>
        <p>{t(guest ? 'join.guest' : 'join.visitor')}</p>
        <Row>
          <LinkButton href="/sign-up" variant="primary">
            {t('signUp.title')}
          </LinkButton>
          <LinkButton href="/sign-in">{t('signIn.title')}</LinkButton>
        </Row>
      </Stack>
    </Panel>
  );
}

export default function AccountPage() {
  const { t } = useTranslation('account');
  const user = useUser();
  if (user === undefined) return <Loading />;
  const member = user && !user.guest ? user : null;
  const lead = member
    ? t('since', { username: member.username, date: formatDate(member.created_at, { dateStyle: 'long' }) })
    : user && t('guest', { name: user.name });
  return (
    <Page
      title={member?.name ?? t('app:nav.account')}
      lead={lead}
      actions={member && <MemberActions user={member} />}
    >
      <Columns>
        <Stack gap={5}>
          {!member && <JoinPanel guest={user !== null} />}
          {user && <RatingsPanel />}
          {user && <NamePanel key={user.name} user={user} />}
          {member && <PasswordPanel user={member} />}
        </Stack>
        <Stack gap={5}>
          <AppearancePanel />
          {member && <SessionsPanel />}
          <Slot name="account" props={{}} />
        </Stack>
      </Columns>
      <Row>
        <LinkButton href="/credits" variant="quiet" icon="info">
          {t('credits:title')}
        </LinkButton>
      </Row>
    </Page>
  );
}
