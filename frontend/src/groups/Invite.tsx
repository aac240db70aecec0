import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, call, useLinkOrigin, useUser } from '../api';
import { PersonField } from '../online';
import { Button, copyText, ErrorNotice, Form, Panel, Row, Stack, Switch, toast } from '../ui';
import { inGroup, useChange } from './queries';
import type { GroupProps } from './types';
import styles from './Groups.module.css';

function ByName({ group }: GroupProps) {
  const { t } = useTranslation('groups');
  const admin = useUser()?.admin;
  const [username, setUsername] = useState('');
  const [leader, setLeader] = useState(false);
  const change = useChange(true);
  async function add() {
    const body = { username: username.trim(), leader };
    const { standing } = await call(api.POST('/groups/{id}/members', { params: inGroup(group.id), body }));
    toast(t(standing === 'invited' ? 'invite.sent' : 'invite.added'));
    setUsername('');
  }
  return (
    <Panel title={t('invite.title')}>
      <Form onSubmit={() => change.mutate(add)}>
        <PersonField
          label={t('invite.who')}
          hint={t('invite.hint')}
          except={leader ? [] : group.members.map((member) => member.username)}
          required
          value={username}
          onChange={setUsername}
        />
        {admin && <Switch label={t('invite.asLeader')} checked={leader} onChange={setLeader} />}
        <ErrorNotice error={change.error} />
        <Row>
          <Button type="submit" busy={change.isPending}>
            {t(leader ? 'invite.appoint' : 'invite.action')}
          </Button>
        </Row>
      </Form>
    </Panel>
  );
}

function ByCode({ group: { id, code, kind, members } }: GroupProps) {
  const { t } = useTranslation('groups');
  const address = useLinkOrigin();
  const change = useChange();
  const set = (on: boolean) =>
    change.mutate(() => call(api.PATCH('/groups/{id}', { params: inGroup(id), body: { code: on } })));
  const guarded = kind === 'class' || members.some((member) => member.protected);
  return (
    <Panel title={t('join.code')}>
      <Stack gap={3}>
        <Switch
          label={t('code.on')}
          hint={t(guarded ? 'code.guarded' : 'code.open')}
          checked={Boolean(code)}
          onChange={set}
        />
        {code && (
          <>
            <p>
              <span className={`notation ${styles.code}`}>{code}</span>
            </p>
            <Row>
              <Button icon="link" onClick={() => copyText(`${address}/group-code#${code}`)}>
                {t('code.copy')}
              </Button>
              <Button icon="repeat" busy={change.isPending} onClick={() => set(true)}>
                {t('code.renew')}
              </Button>
            </Row>
          </>
        )}
      </Stack>
    </Panel>
  );
}

export function Invite({ group }: GroupProps) {
  return (
    <Stack>
      <ByName group={group} />
      <ByCode group={group} />
    </Stack>
  );
}
