import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, call, useLinkOrigin, useUser } from '../api';
import { useGroups } from '../groups';
import { isolate } from '../i18n/format';
import {
  Button,
  copyText,
  ErrorNotice,
  Form,
  IconButton,
  LinkButton,
  List,
  ListRow,
  Name,
  Row,
  Select,
  Switch,
  TextField,
} from '../ui';
import { studyHref, useStudyChange, type Study } from './queries';

const ROLES = ['reader', 'editor'] as const;

export function Sharing({ study }: { study: Study }) {
  const { t } = useTranslation('studies');
  const origin = useLinkOrigin();
  const user = useUser();
  const groups = useGroups().data?.groups ?? [];
  const change = useStudyChange();
  const [typed, setTyped] = useState('');
  const { id } = study;
  const params = { path: { id } };
  if (user?.guest) {
    return (
      <>
        <p>{t('share.guest')}</p>
        <LinkButton href="/sign-up">{t('share.signUp')}</LinkButton>
      </>
    );
  }

  const put = (username: string, can_edit: boolean) =>
    call(api.POST('/studies/{id}/members', { params, body: { username, can_edit } }));
  function setGroup(group: string, shared: boolean) {
    const [path, request] = ['/studies/{id}/groups/{group}', { params: { path: { id, group } } }] as const;
    return call(shared ? api.PUT(path, request) : api.DELETE(path, request));
  }
  const address = study.link && origin + studyHref(id, { link: study.link });
  return (
    <>
      <Switch
        label={t('share.link')}
        hint={t(study.restricted ? 'share.restricted' : 'share.linkHint')}
        checked={Boolean(address)}
        onChange={(on) =>
          change.mutate(() =>
            call(
              on ? api.PUT('/studies/{id}/link', { params }) : api.DELETE('/studies/{id}/link', { params }),
            ),
          )
        }
      />
      {address && (
        <>
          <TextField
            label={t('share.address')}
            hideLabel
            readOnly
            dir="ltr"
            value={address}
            onChange={() => undefined}
          />
          <Button icon="copy" onClick={() => void copyText(address)}>
            {t('share.copy')}
          </Button>
        </>
      )}
      {groups
        .filter((group) => (group.role === 'leader' && !group.archived) || study.groups.includes(group.id))
        .map(({ id: group, name }) => (
          <Switch
            key={group}
            label={t('share.group', { name: isolate(name) })}
            checked={study.groups.includes(group)}
            onChange={(on) => change.mutate(() => setGroup(group, on))}
          />
        ))}
      <Form
        onSubmit={() =>
          typed.trim() && change.mutate(() => put(typed.trim(), false).then(() => setTyped('')))
        }
      >
        <TextField
          label={t('share.username')}
          dir="ltr"
          autoCapitalize="off"
          spellCheck={false}
          maxLength={30}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" busy={!typed.trim()}>
          {t('share.add')}
        </Button>
      </Form>
      <ErrorNotice error={change.error} />
      {study.members.length > 0 && (
        <List>
          {study.members.map((member) => (
            <ListRow
              key={member.id}
              title={<Name>{member.name}</Name>}
              end={
                <Row>
                  <Select
                    label={t('share.role', { name: isolate(member.name) })}
                    hideLabel
                    options={ROLES.map((value) => ({ value, label: t(`share.${value}`) }))}
                    value={ROLES[Number(member.can_edit)]}
                    onChange={(role) => change.mutate(() => put(member.username, role === 'editor'))}
                  />
                  <IconButton
                    icon="close"
                    label={t('share.remove', { name: isolate(member.name) })}
                    onClick={() =>
                      change.mutate(() =>
                        call(
                          api.DELETE('/studies/{id}/members/{user}', {
                            params: { path: { id, user: member.id } },
                          }),
                        ),
                      )
                    }
                  />
                </Row>
              }
            />
          ))}
        </List>
      )}
    </>
  );
}
