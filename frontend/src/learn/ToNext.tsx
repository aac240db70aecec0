import type { UseQueryResult } from '@tanstack/react-query';
import { Redirect, useSearch } from 'wouter';
import { ErrorState, Loading, Page } from '../ui';

interface ToNextProps {
  base: '/learn' | '/endings';
  title: string;
  query: UseQueryResult<{ next: string | null }>;
}

/** Opens whichever the server says is next, by a fresh answer; or the list, when none is. */
export function ToNext({ base, title, query }: ToNextProps) {
  const search = useSearch();
  if (query.isSuccess && !query.isFetching) {
    const { next } = query.data;
    return <Redirect replace to={next ? `${base}/${next}${search && `?${search}`}` : base} />;
  }
  return (
    <Page title={title}>
      {query.isError ? <ErrorState error={query.error} onRetry={query.refetch} /> : <Loading />}
    </Page>
  );
}
