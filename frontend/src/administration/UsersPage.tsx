import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, call, type Schemas } from '../api';
import { formatDate, formatRelative } from '../i18n/format';
import { Badge, Button, Columns, EmptyState, Page, Row, Select, Table, TextField, type Column } from '../ui';
import { MorePages } from './MorePages';
import { UserDialog } from './UserDialog';

type ManagedUser = Schemas['ManagedUser'];

const KINDS = ['members', 'guests', 'admins', 'suspended'] as const;
const MAX_SEARCH_LENGTH = 40;

function Name({ user }: { user: ManagedUser }) {
  const { t } = useTranslation('administration');
  return (
    <Row>
      <bdi>{user.name}</bdi>
      {user.username !== user.name && <bdi className="muted">{user.username}</bdi>}
      {user.admin && <Badge tone="info">{t('users.admin')}</Badge>}
      {user.suspended && <Badge tone="danger">{t('users.suspended')}</Badge>}
    </Row>
  );
}

export default function UsersPage() {
  const { t } = useTranslation('administration');
  const [q, setSearch] = useState('');
  const [kind, setKind] = useState<(typeof KINDS)[number]>('members');
  const [chosenId, choose] = useState<string>();
  const users = useInfiniteQuery({
    queryKey: ['admin-users', q, kind],
    queryFn: ({ pageParam: cursor, signal }) =>
      call(api.GET('/admin/users', { params: { query: { q, kind, cursor } }, signal })),
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.users),
    placeholderData: keepPreviousData,
  });
  const chosen = users.data?.find(({ id }) => id === chosenId);
  const columns: Column<ManagedUser>[] = [
    { header: t('users.name'), cell: (user) => <Name user={user} /> },
    { header: t('users.joined'), cell: (user) => formatDate(user.created_at), optional: true },
    {
      header: t('users.seen'),
      cell: (user) => (user.seen_at ? formatRelative(user.seen_at) : t('users.signedOut')),
      optional: true,
    },
    {
      header: <span className="visually-hidden">{t('actions')}</span>,
      numeric: true,
      cell: (user) => (
        <Button
          variant="quiet"
          aria-label={t('users.manageOne', { name: user.name })}
          onClick={() => choose(user.id)}
        >
          {t('users.manage')}
        </Button>
      ),
    },
  ];
  return (
    <Page title={t('users.title')} lead={t('users.lead')}>
      <Columns>
        <TextField
          type="search"
          label={t('users.search')}
          value={q}
          onChange={setSearch}
          maxLength={MAX_SEARCH_LENGTH}
        />
        <Select
          label={t('users.show')}
          value={kind}
          onChange={setKind}
          options={KINDS.map((value) => ({ value, label: t(`users.kinds.${value}`) }))}
        />
      </Columns>
      <MorePages query={users} empty={<EmptyState icon="search" title={t('users.none')} />}>
        {(rows) => <Table label={t('users.title')} columns={columns} rows={rows} rowKey={({ id }) => id} />}
      </MorePages>
      {chosen && <UserDialog user={chosen} onClose={() => choose(undefined)} />}
    </Page>
  );
}
