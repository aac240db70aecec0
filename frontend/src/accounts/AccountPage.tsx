import { useTranslation } from 'react-i18next';
import { useSite, useUser } from '../api';
import { Slot } from '../app/Slot';
import { formatDate } from '../i18n/format';
import { Columns, LinkButton, Loading, Notice, Page, Panel, Row, Stack } from '../ui';
import { AppearancePanel } from './AppearancePanel';
import { NamePanel, PasswordPanel } from './ProfilePanels';
import { RatingsPanel } from './RatingsPanel';
import { SessionsPanel } from './SessionsPanel';
import { SignOutButton } from './SignOutButton';

function JoinPanel({ guest }: { guest: boolean }) {
  const { t } = useTranslation('accounts');
  const site = useSite();
  return (
    <Panel title={t('join.title')}>
      <Stack>
        <p>{t(guest ? 'join.guest' : site?.guests ? 'join.visitor' : 'signIn.lead')}</p>
        <Row>
          {site?.sign_up !== 'closed' && (
            <LinkButton href="/sign-up" variant="primary">
              {t('signUp.title')}
            </LinkButton>
          )}
          <LinkButton href="/sign-in">{t('signIn.title')}</LinkButton>
        </Row>
      </Stack>
    </Panel>
  );
}

export default function AccountPage() {
  const { t } = useTranslation('accounts');
  const user = useUser();
  if (user === undefined) return <Loading />;
  const member = user && !user.guest ? user : null;
  const lead = member
    ? t('since', { username: member.username, date: formatDate(member.created_at, { dateStyle: 'long' }) })
    : user && t('guest', { name: user.name });
  return (
    <Page title={member?.name ?? t('app:nav.account')} lead={lead} actions={member && <SignOutButton />}>
      <Columns>
        <Stack gap={5}>
          {!member && <JoinPanel guest={user !== null} />}
          {member?.protected && !member.admin && <Notice>{t('protected')}</Notice>}
          {user && <RatingsPanel />}
          {member && (member.admin || !member.protected) && <NamePanel key={member.name} user={member} />}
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
