import { useInfiniteQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, call, type Schemas } from '../api';
import { formatDate } from '../i18n/format';
import { EmptyState, List, ListRow, Page } from '../ui';
import { MorePages } from './MorePages';

function Entry({ entry }: { entry: Schemas['AdminLogEntry'] }) {
  const { t } = useTranslation('administration');
  const names = { admin: entry.admin ?? t('log.gone'), subject: entry.subject ?? t('log.gone') };
  return (
    <ListRow
      title={t([`log.actions.${entry.action}`, 'log.actions.request'], names)}
      detail={
        <>
          {formatDate(entry.at, { dateStyle: 'medium', timeStyle: 'short' })}
          {entry.detail && ' · '}
          <bdi>{entry.detail}</bdi>
        </>
      }
    />
  );
}

export default function LogPage() {
  const { t } = useTranslation('administration');
  const log = useInfiniteQuery({
    queryKey: ['admin-log'],
    queryFn: ({ pageParam: cursor }) => call(api.GET('/admin/log', { params: { query: { cursor } } })),
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.entries),
  });
  return (
    <Page title={t('log.title')} lead={t('log.lead')}>
      <MorePages query={log} empty={<EmptyState icon="clock" title={t('log.none')} />}>
        {(entries) => (
          <List>
            {entries.map((entry) => (
              <Entry key={entry.id} entry={entry} />
            ))}
          </List>
        )}
      </MorePages>
    </Page>
  );
}
