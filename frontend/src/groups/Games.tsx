import { useInfiniteQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, call } from '../api';
import { GameRow } from '../games';
import { formatDate, joinParts } from '../i18n/format';
import { termsText } from '../scoresheet';
import { Button, EmptyState, ErrorState, List, Loading, Panel, Score } from '../ui';
import { GROUPS, inGroup } from './queries';
import { SharedImports } from './SharedImports';
import type { GroupProps } from './types';

/** The group's archive or, with `member`, all the games of that pupil. */
export default function Games({ group, member }: GroupProps & { member?: string }) {
  const { t } = useTranslation('groups');
  const [adding, setAdding] = useState(false);
  const query = useInfiniteQuery({
    queryKey: [...GROUPS, group.id, 'games', member],
    queryFn: ({ pageParam }) =>
      call(
        api.GET('/groups/{id}/games', {
          params: { ...inGroup(group.id), query: { member, cursor: pageParam || undefined } },
        }),
      ),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
  });
  if (!query.data)
    return query.isError ? <ErrorState error={query.error} onRetry={query.refetch} /> : <Loading />;
  const games = query.data.pages.flatMap((page) => page.games);
  const add = !member && group.role === 'leader' && !group.archived && (
    <Button icon="plus" onClick={() => setAdding(true)}>
      {t('games.add')}
    </Button>
  );
  return (
    <Panel title={member || add ? t('tabs.games') : undefined} actions={add} flush>
      {adding && <SharedImports group={group} onClose={() => setAdding(false)} />}
      {games.length === 0 && (
        <EmptyState title={t('games.none')}>{!member && t('games.noneText')}</EmptyState>
      )}
      <List>
        {games.map((game) => (
          <GameRow
            key={game.id}
            game={game}
            detail={joinParts([game.created_at && formatDate(game.created_at), termsText(game)])}
            end={<Score result={game.result} />}
          />
        ))}
      </List>
      {query.hasNextPage && (
        <Button variant="quiet" wide busy={query.isFetching} onClick={() => void query.fetchNextPage()}>
          {t('games.more')}
        </Button>
      )}
    </Panel>
  );
}
