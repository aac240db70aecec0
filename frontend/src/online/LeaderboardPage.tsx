import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'wouter';
import { api, call, useUser } from '../api';
import { poolName, VARIANTS } from '../scoresheet';
import { Badge, EmptyState, LinkButton, Loaded, Page, Panel, Table, Tabs } from '../ui';

const POOLS = [
  ...['bullet', 'blitz', 'rapid', 'classical', 'daily'],
  ...VARIANTS.map(({ id }) => id).filter((id) => id !== 'standard'),
  'bots',
];

function Ranking({ pool }: { pool: string }) {
  const { t } = useTranslation('online');
  const me = useUser()?.id;
  const query = useQuery({
    queryKey: ['leaderboard', pool],
    queryFn: () => call(api.GET('/leaderboard', { params: { query: { pool } } })),
  });
  return (
    <Loaded query={query}>
      {({ players }) =>
        players.length === 0 ? (
          <EmptyState
            icon="ranking"
            title={t('leaderboard.none')}
            action={<LinkButton href="/play">{t('app:newGame')}</LinkButton>}
          >
            {t('leaderboard.noneText')}
          </EmptyState>
        ) : (
          <Table
            label={poolName(pool)}
            rows={players}
            rowKey={(player) => player.user_id}
            columns={[
              { header: t('leaderboard.place'), cell: (player) => players.indexOf(player) + 1 },
              {
                header: t('player'),
                cell: ({ name, provisional }) => (
                  <>
                    <bdi>{name}</bdi> {provisional && <Badge>{t('leaderboard.provisional')}</Badge>}
                  </>
                ),
              },
              { header: t('leaderboard.rating'), cell: ({ rating }) => <b>{rating}</b>, numeric: true },
              { header: t('leaderboard.games'), cell: ({ games }) => games, numeric: true, optional: true },
              {
                header: <span className="visually-hidden">{t('leaderboard.challenge')}</span>,
                numeric: true,
                cell: ({ user_id, username }) =>
                  user_id === me ? (
                    <Badge tone="info">{t('leaderboard.you')}</Badge>
                  ) : (
                    <Link href={`/play/friend?username=${username}`}>{t('leaderboard.challenge')}</Link>
                  ),
              },
            ]}
          />
        )
      }
    </Loaded>
  );
}

export default function LeaderboardPage() {
  const { t } = useTranslation('online');
  const [search, setSearch] = useSearchParams();
  const pool = POOLS.find((one) => one === search.get('pool')) ?? 'rapid';
  return (
    <Page title={t('leaderboard.title')} lead={t('leaderboard.text')}>
      <Tabs
        label={t('leaderboard.pools')}
        tabs={POOLS.map((value) => ({ value, label: poolName(value) }))}
        value={pool}
        onChange={(chosen) => setSearch({ pool: chosen }, { replace: true })}
      >
        <Panel flush>
          <Ranking pool={pool} />
        </Panel>
      </Tabs>
    </Page>
  );
}
