import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams, useSearchParams } from 'wouter';
import { api, call, type Schemas } from '../api';
import { BackToPlan, usePlanCap } from '../app/plan';
import { formatRelative } from '../i18n/format';
import { ExerciseTable, isOver, useSolver } from '../training';
import { Button, EmptyState, ErrorNotice, LinkButton, Loaded, Page, Panel, Row } from '../ui';
import { countsText } from './counts';
import { branchIn, drillHref, repertoireHref, type Line } from './lines';
import { pathOf } from './queries';
import { createSitting } from './sitting';
import styles from './Repertoire.module.css';

interface Wish {
  early: boolean;
  after?: number;
}

function useLines(id: string, branch?: Line) {
  const [{ serial, ...wish }, setWish] = useState<Wish & { serial: number }>({ serial: 0, early: false });
  const query = useQuery({
    queryKey: ['line-drill', id, branch, serial],
    queryFn: async () => ({
      ...(await call(
        api.POST('/studies/{id}/drill/next', { params: pathOf(id), body: { ...branch, ...wish } }),
      )),
      early: wish.early,
    }),
    placeholderData: keepPreviousData,
    structuralSharing: false,
    staleTime: 'static',
    gcTime: 0,
  });
  return { id, branch, query, next: (next: Wish) => setWish({ ...next, serial: serial + 1 }) };
}

type Lines = ReturnType<typeof useLines>;
type Reply = NonNullable<Lines['query']['data']>;

function LineTable({ lines, reply, drill }: { lines: Lines; reply: Reply; drill: Schemas['LineDrill'] }) {
  const { id, query } = lines;
  const { early, counts } = reply;
  const { t } = useTranslation('repertoires');
  const { exercise, solver, furthest } = useMemo(() => createSitting(id, drill, early), [id, drill, early]);
  const state = useSolver(solver);
  const planned = usePlanCap() !== undefined;
  const line = { variant: drill.variant, fen: drill.start_fen, moves: state.plies.map((ply) => ply.uci) };
  return (
    <ExerciseTable
      exercise={exercise}
      solver={solver}
      state={state}
      countsMoves
      details={{
        asked: t(drill.new ? 'drill.askedNew' : 'drill.asked'),
        wrong: t('drill.wrong'),
        solved: t('drill.solved'),
        shown: t('drill.shown'),
      }}
      about={
        <div className={styles.note}>
          <span className="muted">{!planned && countsText(counts)}</span>
          <Link href={repertoireHref(id, isOver(state.standing) ? line : lines.branch)}>{t('open')}</Link>
        </div>
      }
      next={{
        label: t('drill.next'),
        busy: query.isFetching,
        go: () => lines.next({ early, after: furthest() }),
      }}
    >
      <ErrorNotice error={query.error} />
    </ExerciseTable>
  );
}

function NothingDue({ lines: { id, branch, next }, reply }: { lines: Lines; reply: Reply }) {
  const { t } = useTranslation('repertoires');
  const learnt = reply.counts.learnt > 0;
  const planned = usePlanCap() !== undefined;
  const actions = planned ? (
    <BackToPlan />
  ) : (
    <Row>
      <LinkButton href={repertoireHref(id, branch)} variant="primary">
        {t('open')}
      </LinkButton>
      {branch && <LinkButton href={drillHref(id)}>{t('drill.all')}</LinkButton>}
      {learnt && <Button onClick={() => next({ early: true })}>{t('drill.early')}</Button>}
    </Row>
  );
  return (
    <EmptyState
      icon={learnt ? 'check' : 'branch'}
      title={t(learnt ? 'drill.rest' : 'drill.none')}
      action={actions}
    >
      {learnt
        ? reply.next_due_at && t('drill.restText', { when: formatRelative(reply.next_due_at) })
        : t('drill.noneText')}
    </EmptyState>
  );
}

function Drilling({ id, branch }: { id: string; branch?: Line }) {
  const { t } = useTranslation('repertoires');
  const lines = useLines(id, branch);
  const reply = lines.query.data;
  return (
    <Page title={t('drill.title')} width={reply?.drill ? 'board' : 'normal'}>
      {reply?.drill ? (
        <LineTable lines={lines} reply={reply} drill={reply.drill} />
      ) : (
        <Panel>
          <Loaded query={lines.query}>{(data) => <NothingDue lines={lines} reply={data} />}</Loaded>
        </Panel>
      )}
    </Page>
  );
}

export default function DrillPage() {
  const { id } = useParams<{ id: string }>();
  const [parameters] = useSearchParams();
  return <Drilling key={`${id}?${parameters}`} id={id} branch={branchIn(parameters)} />;
}
