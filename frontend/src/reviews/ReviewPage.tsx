import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { API_ROOT, useUser } from '../api';
import { Slot } from '../app/Slot';
import { gameTitle, seatsOf, useGame, variantOf, type Game } from '../scoresheet';
import { EmptyState, LinkButton, Loaded, Page } from '../ui';
import { ReviewActions } from './ReviewActions';
import { ReviewStatus } from './ReviewStatus';
import { ReviewView } from './ReviewView';
import { mySide, sidePlayed } from './sidePlayed';
import { useReview } from './useReview';

declare module '../app/types' {
  interface Slots {
    /** Bands over a review's actions. */
    reviewBand: { game: Game };
  }
}

function GameReview({ game }: { game: Game }) {
  const user = useUser();
  const requests = useReview(game.id);
  const { query, review, ask } = requests;

  // Opening the page is asking. Once only, so that a cancelled review stays cancelled.
  const ready = query.isFetchedAfterMount && Boolean(user);
  const askIfNone = useEffectEvent(
    () => query.data?.status === 'none' && ask.isIdle && ask.mutate(undefined),
  );
  useEffect(() => {
    if (ready) askIfNone();
  }, [ready]);

  const seats = seatsOf(game, user);
  const settled = review !== undefined && !query.data?.provisional;
  return (
    <ReviewView
      game={game}
      review={review}
      facing={sidePlayed(game, user)}
      me={mySide(game, user)}
      status={<ReviewStatus {...requests} />}
      actions={(ply) => (
        <>
          <Slot name="reviewBand" props={{ game }} />
          <ReviewActions
            analysisHref={`/analysis?game=${game.id}&ply=${ply}`}
            pgnHref={settled ? `${API_ROOT}/games/${game.id}/review/pgn` : undefined}
            shareId={seats.length > 0 || (user && game.owner_id === user.id) ? game.id : undefined}
            requests={requests}
          />
        </>
      )}
    />
  );
}

function whyNoReview(game: Game): string | undefined {
  if (variantOf(game.variant).board) return 'variant';
  if (game.status === 'playing' || game.status === 'waiting') return 'unfinished';
  return game.status === 'aborted' || game.ply_count === 0 ? 'empty' : undefined;
}

export default function ReviewPage() {
  const { t } = useTranslation('reviews');
  const { id } = useParams<{ id: string }>();
  const query = useGame(id);
  return (
    <Page title={query.data ? t('titleOf', { game: gameTitle(query.data) }) : t('title')} width="board">
      <Loaded query={query}>
        {(game) => {
          const obstacle = whyNoReview(game);
          if (!obstacle) return <GameReview key={id} game={game} />;
          return (
            <EmptyState
              icon="graph"
              title={t('none.title')}
              action={<LinkButton href={`/game/${id}`}>{t('none.open')}</LinkButton>}
            >
              {t(`none.${obstacle}`)}
            </EmptyState>
          );
        }}
      </Loaded>
    </Page>
  );
}
