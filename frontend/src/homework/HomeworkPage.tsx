import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useParams } from 'wouter';
import { api, call } from '../api';
import { Diagram, sideToMove, START_FEN } from '../board';
import { colorName } from '../scoresheet';
import { Button, EmptyState, ErrorNotice, LinkButton, Loaded, Page, Panel, Row, Stack } from '../ui';
import { ItemsToDo } from './Items';
import { Due } from './marks';
import { isOwed, withId, type Homework } from './queries';
import { TaskTable } from './TaskTable';
import styles from './Homework.module.css';

function SetGame({ homework: { id, bot, fen, color, game_id } }: { homework: Homework }) {
  const { t } = useTranslation('homework');
  const [, navigate] = useLocation();
  const start = useMutation({
    mutationFn: () => call(api.POST('/assignments/{id}/game', withId(id))),
    onSuccess: (game) => navigate(`/game/${game.id}`),
  });
  const side = color ?? sideToMove(fen ?? START_FEN);
  return (
    <Stack>
      <p>{t('game.lead', { bot: t(`bots:${bot ?? ''}.name`), color: colorName(side) })}</p>
      <Diagram fen={fen ?? START_FEN} orientation={side} className={styles.start} />
      <ErrorNotice error={start.error} />
      <Button variant="primary" busy={start.isPending} onClick={() => start.mutate()}>
        {t(game_id ? 'game.resume' : 'game.start')}
      </Button>
    </Stack>
  );
}

function HandedIn({ homework: { game, game_id, solved, size } }: { homework: Homework }) {
  const { t } = useTranslation('homework');
  const actions = (
    <Row>
      <LinkButton href="/" variant="primary">
        {t('finished.home')}
      </LinkButton>
      {game_id && <LinkButton href={`/game/${game_id}`}>{t('game.open')}</LinkButton>}
    </Row>
  );
  return (
    <EmptyState icon="check" title={t('finished.title')} action={actions}>
      {game
        ? t(`result.${game.result}`)
        : t(size ? 'finished.score' : 'finished.empty', { part: solved, whole: size })}
    </EmptyState>
  );
}

function Sitting({ id }: { id: string }) {
  const { t } = useTranslation('homework');
  const [{ serial, after }, setWish] = useState({ serial: 0, after: 0 });
  const query = useQuery({
    queryKey: ['homework-task', id, serial, after],
    queryFn: () => call(api.POST('/assignments/{id}/next', { ...withId(id), body: { after } })),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });
  const { assignment, task } = query.data ?? {};
  if (assignment && task) {
    const go = () => setWish({ serial: serial + 1, after: task.place });
    return (
      <TaskTable homework={assignment} task={task} next={{ label: t('next'), busy: query.isFetching, go }} />
    );
  }
  return (
    <Page
      title={assignment?.title ?? t('title')}
      lead={assignment && <Due at={assignment.due_at} />}
      width="narrow"
    >
      <Panel>
        <Loaded query={query}>
          {({ assignment: homework }) =>
            !isOwed(homework) ? (
              <HandedIn homework={homework} />
            ) : homework.kind === 'game' ? (
              <SetGame homework={homework} />
            ) : (
              <ItemsToDo homework={homework} />
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}

export default function HomeworkPage() {
  const { id } = useParams<{ id: string }>();
  return <Sitting key={id} id={id} />;
}
