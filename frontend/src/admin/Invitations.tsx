import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, call, useLinkOrigin } from '../api';
import { formatDate, joinParts } from '../i18n/format';
import {
  Button,
  copyText,
  Form,
  IconButton,
  List,
  ListRow,
  Loaded,
  Panel,
  Row,
  Stack,
  TextField,
  toastError,
} from '../ui';

export function Invitations() {
  const { t } = useTranslation('admin');
  const address = useLinkOrigin();
  const [note, setNote] = useState('');
  const [uses, setUses] = useState('1');
  const [days, setDays] = useState('14');
  const list = useQuery({ queryKey: ['invitations'], queryFn: () => call(api.GET('/admin/invitations')) });
  const refreshing = { onSuccess: () => list.refetch(), onError: toastError };
  const make = useMutation({
    mutationFn: () =>
      call(api.POST('/admin/invitations', { body: { note, uses: Number(uses), days: Number(days) } })),
    ...refreshing,
  });
  const withdraw = useMutation({
    mutationFn: (id: string) => call(api.DELETE('/admin/invitations/{id}', { params: { path: { id } } })),
    ...refreshing,
  });
  return (
    <Panel title={t('invitations.title')}>
      <Stack>
        <Form onSubmit={make.mutate}>
          <TextField label={t('invitations.note')} maxLength={80} value={note} onChange={setNote} />
          <Row gap={4}>
            <TextField
              label={t('invitations.uses')}
              type="number"
              min={1}
              max={10_000}
              required
              value={uses}
              onChange={setUses}
            />
            <TextField
              label={t('invitations.days')}
              type="number"
              min={1}
              max={365}
              required
              value={days}
              onChange={setDays}
            />
          </Row>
          <Row>
            <Button type="submit" icon="plus" busy={make.isPending}>
              {t('invitations.make')}
            </Button>
          </Row>
        </Form>
        <Loaded query={list}>
          {({ invitations }) => (
            <List>
              {invitations.map(({ id, code, note, uses_left, expires_at }) => (
                <ListRow
                  key={id}
                  title={<span className="notation">{code}</span>}
                  detail={joinParts([
                    note,
                    t('invitations.left', { count: uses_left, date: formatDate(expires_at) }),
                  ])}
                  end={
                    <>
                      <IconButton
                        icon="link"
                        label={t('invitations.copy')}
                        onClick={() => copyText(`${address}/sign-up?invitation=${code}`)}
                      />
                      <IconButton
                        icon="trash"
                        label={t('invitations.withdraw')}
                        onClick={() => withdraw.mutate(id)}
                      />
                    </>
                  }
                />
              ))}
            </List>
          )}
        </Loaded>
      </Stack>
    </Panel>
  );
}
