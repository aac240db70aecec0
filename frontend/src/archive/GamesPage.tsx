import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useUser } from '../api';
import { Button, EmptyState, ErrorState, Loading, Panel } from '../ui';
import { ArchivePage } from './ArchivePage';
import type { FilterProps } from './controls';
import { FilterBar } from './FilterBar';
import { activeCount, NO_FILTERS, useFilters, type Filters } from './filters';
import { ColumnHeadings, GameRow } from './GameRow';
import { IndexingNotice, NoGames, ReviewsNotice } from './notices';
import { useCollections, useGameList, type ListedGame } from './queries';
import { SelectionActions } from './SelectionActions';
import styles from './GamesPage.module.css';

const MOST_TICKED = 300;

interface ListProps {
  filters: Filters;
  games: ListedGame[];
  total: number;
  /** False while `total` may not be all that the filters find. */
  settled: boolean;
}

function List({ filters, games, total, settled }: ListProps) {
  const { t } = useTranslation('archive');
  const user = useUser();
  const [ticks, setTicks] = useState<readonly string[]>([]);
  const ticked = games.map((game) => game.id).filter((id) => ticks.includes(id));
  const selection =
    ticked.length > 0
      ? { filters: { collection: filters.collection, ids: ticked.join() }, count: ticked.length }
      : { filters, count: total };
  const tick = (id: string, on: boolean) =>
    setTicks(on ? [...ticked, id].slice(0, MOST_TICKED) : ticked.filter((other) => other !== id));
  return (
    <>
      <header className={styles.head}>
        <div className={styles.count}>
          <h2 aria-live="polite">
            {t(ticked.length > 0 ? 'selected' : 'count', { count: selection.count })}
          </h2>
          {ticked.length > 0 && (
            <Button variant="quiet" onClick={() => setTicks([])}>
              {t('unselect')}
            </Button>
          )}
        </div>
        <div inert={!settled}>
          <SelectionActions selection={selection} onDone={() => setTicks([])} />
        </div>
      </header>
      <ColumnHeadings own={!filters.collection} />
      <ul className={styles.list} aria-label={t('games.title')} aria-busy={!settled}>
        {games.map((game) => (
          <GameRow
            key={game.id}
            game={game}
            selected={ticked.includes(game.id)}
            onSelect={user ? (on) => tick(game.id, on) : undefined}
          />
        ))}
      </ul>
    </>
  );
}

function NoMatch({ filters, change }: FilterProps) {
  const { t } = useTranslation('archive');
  if (activeCount(filters) === 0) {
    return filters.collection ? <EmptyState icon="games" title={t('empty.collection')} /> : <NoGames />;
  }
  return (
    <EmptyState
      icon="search"
      title={t('noMatch.title')}
      action={<Button onClick={() => change(NO_FILTERS)}>{t('noMatch.action')}</Button>}
    >
      {t('noMatch.text')}
    </EmptyState>
  );
}

export default function GamesPage() {
  const { t } = useTranslation('archive');
  const user = useUser();
  const collections = useCollections();
  const [filters, change] = useFilters();
  const list = useGameList(filters);
  const visitor = user === null && !filters.collection;
  const first = visitor ? undefined : list.data?.pages[0];
  const bare = (visitor || first?.total === 0) && !list.isPlaceholderData && activeCount(filters) === 0;

  function content() {
    if (visitor) return <NoGames />;
    if (!first || !list.data)
      return list.isError ? <ErrorState error={list.error} onRetry={list.refetch} /> : <Loading />;
    if (first.total === 0) return <NoMatch filters={filters} change={change} />;
    const games = list.data.pages.flatMap((page) => page.games);
    return <List filters={filters} games={games} total={first.total} settled={!list.isPlaceholderData} />;
  }

  return (
    <ArchivePage current="games">
      {(!bare || collections.length > 0) && <FilterBar filters={filters} change={change} />}
      <ReviewsNotice />
      <IndexingNotice games={first?.unindexed} />
      <Panel flush>{content()}</Panel>
      {first && list.hasNextPage && (
        <Button
          className={styles.more}
          busy={list.isFetchingNextPage}
          onClick={() => void list.fetchNextPage()}
        >
          {t(list.isFetchNextPageError ? 'moreFailed' : 'more')}
        </Button>
      )}
    </ArchivePage>
  );
}
