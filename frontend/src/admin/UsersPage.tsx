import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import { api, call, type Schemas } from '../api';
import { formatDate, formatRelative } from '../i18n/format';
import { Badge, Button, Columns, EmptyState, Page, Row, Select, Table, TextField, type Column } from '../ui';
import { GatherDialog } from './GatherDialog';
import { MorePages } from './MorePages';
import { UserDialog } from './UserDialog';
import { WaitingCards } from './WaitingCards';
import styles from './UsersPage.module.css';

type ManagedUser = Schemas['ManagedUser'];

const KINDS = ['members', 'protected', 'unprotected', 'guests', 'admins', 'suspended'] as const;
const MAX_SEARCH_LENGTH = 40;
const MAX_GATHERED = 100;

function Name({ user }: { user: ManagedUser }) {
  const { t } = useTranslation('admin');
  return (
    <Row className={styles.name}>
      <bdi>{user.name}</bdi>
      {user.username !== user.name && <bdi className="muted">{user.username}</bdi>}
      {user.admin && <Badge tone="info">{t('users.admin')}</Badge>}
      {user.protected && <Badge>{t('users.protected')}</Badge>}
      {user.suspended && <Badge tone="danger">{t('users.suspended')}</Badge>}
    </Row>
  );
}

export default function UsersPage() {
  const { t } = useTranslation('admin');
  const [q, setSearch] = useState('');
  const [kind, setKind] = useState<(typeof KINDS)[number]>('members');
  const [search, setParams] = useSearchParams();
  const chosenId = search.get('id') ?? '';
  const choose = (id?: string) => setParams(id ? { id } : {}, { replace: true });
  const [ticked, setTicked] = useState<string[]>([]);
  const [gathering, setGathering] = useState(false);
  const users = useInfiniteQuery({
    queryKey: ['admin-users', q, kind],
    queryFn: ({ pageParam: cursor, signal }) =>
      call(api.GET('/admin/users', { params: { query: { q, kind, cursor } }, signal })),
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.users),
    placeholderData: keepPreviousData,
  });
  const linked = useQuery({
    queryKey: ['admin-users', chosenId],
    queryFn: () => call(api.GET('/admin/users', { params: { query: { id: chosenId } } })),
    enabled: Boolean(chosenId),
  });
  const chosen = (linked.data?.users ?? users.data)?.find(({ id }) => id === chosenId);
  const columns: Column<ManagedUser>[] = [
    {
      header: <span className="visually-hidden">{t('lists.ticked')}</span>,
      cell: ({ id, name, username, admin }) =>
        username &&
        !admin && (
          <input
            type="checkbox"
            className={styles.tick}
            aria-label={t('lists.tick', { name })}
            checked={ticked.includes(id)}
            disabled={ticked.length >= MAX_GATHERED && !ticked.includes(id)}
            onChange={({ target }) =>
              setTicked(target.checked ? [...ticked, id] : ticked.filter((one) => one !== id))
            }
          />
        ),
    },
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
      <WaitingCards />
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
      {ticked.length > 0 && (
        <Button variant="primary" className={styles.gather} onClick={() => setGathering(true)}>
          {t('lists.gather', { total: ticked.length })}
        </Button>
      )}
      {gathering && (
        <GatherDialog
          ids={ticked}
          onClose={() => setGathering(false)}
          onDone={() => {
            setGathering(false);
            setTicked([]);
          }}
        />
      )}
      {chosen && <UserDialog user={chosen} onClose={() => choose()} />}
    </Page>
  );
}
