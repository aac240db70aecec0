import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { api, call } from '../api';
import { Button, EmptyState, LinkButton, Notice, Row, toastError } from '../ui';
import { refreshArchive, useWaitingReviews } from './queries';

export function IndexingNotice({ games }: { games?: number }) {
  const { t } = useTranslation('archive');
  return games ? <Notice>{t('indexing', { count: games })}</Notice> : null;
}

/** Follows my bulk reviews, and brings the page up to date as each one ends. */
export function ReviewsNotice() {
  const { t } = useTranslation('archive');
  const waiting = useWaitingReviews();
  const before = useRef(waiting);
  useEffect(() => {
    if (waiting < before.current) void refreshArchive();
    before.current = waiting;
  }, [waiting]);
  const cancel = useMutation({
    mutationFn: () => call(api.DELETE('/archive/reviews')),
    onSuccess: refreshArchive,
    onError: toastError,
  });
  if (waiting === 0) return null;
  return (
    <Notice
      action={
        <Button variant="quiet" busy={cancel.isPending} onClick={() => cancel.mutate()}>
          {t('review.cancel')}
        </Button>
      }
    >
      {t('review.waiting', { count: waiting })}
    </Notice>
  );
}

export function NoGames() {
  const { t } = useTranslation('archive');
  return (
    <EmptyState
      icon="games"
      title={t('empty.title')}
      action={
        <Row>
          <LinkButton variant="primary" href="/play">
            {t('empty.play')}
          </LinkButton>
          <LinkButton href="/import">{t('empty.import')}</LinkButton>
        </Row>
      }
    >
      {t('empty.text')}
    </EmptyState>
  );
}
