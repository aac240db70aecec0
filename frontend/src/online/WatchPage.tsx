import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, call } from '../api';
import { GameRow } from '../play/GameRow';
import { EmptyState, LinkButton, List, Loaded, Page, Panel } from '../ui';

const REFRESH_MS = 5000;

export default function WatchPage() {
  const { t } = useTranslation('online');
  const query = useQuery({
    queryKey: ['live-games'],
    queryFn: () => call(api.GET('/live-games')),
    refetchInterval: REFRESH_MS,
  });
  return (
    <Page title={t('watch.title')} lead={t('watch.text')}>
      <Panel flush>
        <Loaded query={query}>
          {({ games }) =>
            games.length === 0 ? (
              <EmptyState
                icon="eye"
                title={t('watch.none')}
                action={<LinkButton href="/play/quick">{t('quick.title')}</LinkButton>}
              >
                {t('watch.noneText')}
              </EmptyState>
            ) : (
              <List>
                {games.map((game) => (
                  <GameRow
                    key={game.id}
                    game={game}
                    end={
                      <span className="notation">
                        {game.seats.flatMap((seat) => seat.rating ?? []).join(' – ')}
                      </span>
                    }
                  />
                ))}
              </List>
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}
