import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, call, useLiveRefetch, useUser } from '../../api';
import { formatRelative } from '../../i18n/format';
import { seatsOf, type GameCard } from '../../scoresheet';
import { Badge, Button, ErrorState, Stack } from '../../ui';
import { GameRow } from './GameRow';

const KEY = ['ongoing-games'];
const SHOWN_AT_FIRST = 3;

function Standing({ game }: { game: GameCard }) {
  const { t } = useTranslation('play');
  const myTurn = seatsOf(game, useUser()).includes(game.turn);
  if (game.status === 'waiting') return <Badge>{t('ongoing.waiting')}</Badge>;
  if (game.paused) return <Badge>{t('pause.title')}</Badge>;
  if (!myTurn) return <Badge>{t('ongoing.theirMove')}</Badge>;
  const left = game.clock?.days && game.clock_running ? game.seats[game.turn].clock_ms : null;
  return (
    <Stack gap={1}>
      <Badge tone="accent">{t('ongoing.yourMove')}</Badge>
      {left !== null && <small>{formatRelative(Date.now() + left)}</small>}
    </Stack>
  );
}

/** My unfinished games, those that wait for my move first. */
export default function OngoingRows() {
  const { t } = useTranslation('play');
  const user = useUser();
  const [all, setAll] = useState(false);
  const query = useQuery({
    queryKey: KEY,
    queryFn: () => call(api.GET('/ongoing-games')),
    enabled: Boolean(user),
  });
  useLiveRefetch('game', KEY);
  const games = query.data?.games ?? [];
  if (games.length === 0 && query.isError) {
    return (
      <li>
        <ErrorState error={query.error} onRetry={query.refetch} />
      </li>
    );
  }
  return (
    <>
      {games.slice(0, all ? undefined : SHOWN_AT_FIRST).map((game) => (
        <GameRow key={game.id} game={game} end={<Standing game={game} />} />
      ))}
      {!all && games.length > SHOWN_AT_FIRST && (
        <li>
          <Button variant="quiet" wide onClick={() => setAll(true)}>
            {t('ongoing.more')}
          </Button>
        </li>
      )}
    </>
  );
}
