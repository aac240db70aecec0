import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'wouter';
import { api, call, type Schemas } from '../api';
import { formatRelative } from '../i18n/format';
import { numberedMove } from '../reviews';
import { Band } from '../scoresheet';
import { Button, LinkButton, Row, toastError } from '../ui';
import { titleOf } from './words';
import styles from './Learn.module.css';

/** An ending's name and idea. A repeat is a test, so there the idea waits to be asked for. */
export function EndingAbout({ card }: { card: Schemas['EndingCard'] }) {
  const { t } = useTranslation('learn');
  const [, navigate] = useLocation();
  const [told, setTold] = useState(!card.achieved);
  const { id, source, fen, due, due_at, group } = card;
  const list = `/endings?group=${group}`;
  const drop = useMutation({
    mutationFn: () => call(api.DELETE('/endings/{id}', { params: { path: { id } } })),
    onSuccess: () => navigate(list),
    onError: toastError,
  });
  return (
    <Band className={styles.about}>
      <h2>{titleOf(card)}</h2>
      {source ? (
        <p>
          {t('own.played', { move: numberedMove(fen, source.san, 0) })}{' '}
          <Link href={`/review/${source.game_id}?ply=${source.ply + 1}`}>{t('own.review')}</Link>
        </p>
      ) : (
        told && <p>{t(`ideas:${id}`)}</p>
      )}
      {due_at && !due && <p className="muted">{t('endings.again', { when: formatRelative(due_at) })}</p>}
      <Row>
        <LinkButton href={list} variant="quiet" icon="back">
          {t('endings.title')}
        </LinkButton>
        {!source && !told && (
          <Button variant="quiet" onClick={() => setTold(true)}>
            {t('endings.idea')}
          </Button>
        )}
        {(source ?? due_at) && (
          <Button variant="quiet" busy={drop.isPending} onClick={() => drop.mutate()}>
            {t(source ? 'own.remove' : 'endings.stop')}
          </Button>
        )}
      </Row>
    </Band>
  );
}
