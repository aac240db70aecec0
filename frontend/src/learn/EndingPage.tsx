import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { ApiError } from '../api';
import { Loaded, Page } from '../ui';
import { EndingTable } from './EndingTable';
import { Missing } from './Missing';
import { useEndings } from './queries';
import { ToNext } from './ToNext';
import { useEnding } from './useEnding';
import { titleOf } from './words';

function Sitting({ id }: { id: string }) {
  const { t } = useTranslation('learn');
  const { query, ...rest } = useEnding(id);
  if (query.data) {
    return (
      <Page title={titleOf(query.data.card)} width="board">
        <EndingTable attempt={query.data} {...rest} />
      </Page>
    );
  }
  return (
    <Page title={t('endings.title')}>
      {query.error instanceof ApiError && query.error.status === 404 ? (
        <Missing list="/endings" label={t('endings.title')} />
      ) : (
        <Loaded query={query}>{() => null}</Loaded>
      )}
    </Page>
  );
}

function Next() {
  const { t } = useTranslation('learn');
  return <ToNext base="/endings" title={t('endings.title')} query={useEndings()} />;
}

export default function EndingPage() {
  const { id } = useParams<{ id: string }>();
  return id === 'next' ? <Next /> : <Sitting key={id} id={id} />;
}
