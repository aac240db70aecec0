import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { api, API_ROOT, call, type Schemas } from '../api';
import { Diagram, sideToMove } from '../board';
import { joinParts } from '../i18n/format';
import { Button, LinkButton, Loaded, Page, Panel, Table } from '../ui';
import { EditDialog } from './EditDialog';
import { ItemTotals } from './Items';
import { Due, Solved, Spent, State } from './marks';
import { PupilWork } from './PupilWork';
import { useMarks, withId } from './queries';
import { WorksheetDialog } from './Worksheet';
import styles from './Homework.module.css';

type Props = Record<'marks', Schemas['AssignmentMarks']>;

function Pupils({ marks }: Props) {
  const { t } = useTranslation('homework');
  const [pupil, setPupil] = useState<Schemas['PupilMark']>();
  const csv = (
    <LinkButton href={`${API_ROOT}/assignments/${marks.id}/csv`} download variant="quiet" icon="download">
      {t('csv')}
    </LinkButton>
  );
  return (
    <Panel title={t('pupils')} actions={csv} flush>
      <Table
        label={t('totals')}
        rows={marks.pupils}
        rowKey={({ user_id }) => user_id}
        columns={[
          {
            header: t('column.pupil'),
            cell: (row) => (
              <button type="button" className={styles.pupil} onClick={() => setPupil(row)}>
                <bdi>{row.name}</bdi>
              </button>
            ),
          },
          { header: t('column.state'), cell: (row) => <State mark={row} /> },
          {
            header: t('column.done'),
            cell: ({ done, size }) => t('of', { part: done, whole: size }),
            numeric: true,
            optional: true,
          },
          {
            header: t(marks.kind === 'game' ? 'column.result' : 'column.solved'),
            cell: (row) => <Solved mark={row} />,
            numeric: true,
          },
          {
            header: t('column.time'),
            cell: (row) => <Spent seconds={row.spent_s} />,
            numeric: true,
            optional: true,
          },
        ]}
      />
      {pupil && <PupilWork assignment={marks} pupil={pupil} onClose={() => setPupil(undefined)} />}
    </Panel>
  );
}

function Tasks({ marks: { id, group_id, title, tasks } }: Props) {
  const { t } = useTranslation('homework');
  const [printing, setPrinting] = useState(false);
  const print = (
    <Button variant="quiet" onClick={() => setPrinting(true)}>
      {t('sheet.title')}
    </Button>
  );
  return (
    <Panel title={t('exercises')} actions={print}>
      <div className={styles.diagrams}>
        {tasks.map(({ place, fen, name, done, solved }) => (
          <div key={place}>
            <Diagram fen={fen} orientation={sideToMove(fen)} />
            <p>{joinParts([t('number', { number: place }), name])}</p>
            {done > 0 && <p className="muted">{t('solvedBy', { part: solved, whole: done })}</p>}
          </div>
        ))}
      </div>
      {printing && (
        <WorksheetDialog
          group={group_id}
          title={title}
          wish={{ assignment: id }}
          onClose={() => setPrinting(false)}
        />
      )}
    </Panel>
  );
}

export default function MarksPage() {
  const { t } = useTranslation('homework');
  const { id } = useParams<{ id: string }>();
  const [editing, setEditing] = useState(false);
  const query = useMarks(['marks', id], () => call(api.GET('/assignments/{id}/marks', withId(id))));
  const known = query.data;
  const actions = known && (
    <>
      <LinkButton href={`/groups/${known.group_id}/homework`} variant="quiet" icon="back">
        {t('all')}
      </LinkButton>
      <Button icon="edit" onClick={() => setEditing(true)}>
        {t('edit.title')}
      </Button>
    </>
  );
  const lead = known && (
    <>
      {t(`kind.${known.kind}`)} · <Due at={known.due_at} />
    </>
  );
  return (
    <Page title={known?.title ?? t('title')} lead={lead} actions={actions}>
      <Loaded query={query}>
        {(marks) => (
          <>
            <Pupils marks={marks} />
            {marks.tasks.length > 0 && <Tasks marks={marks} />}
            {marks.items.length > 0 && <ItemTotals marks={marks} />}
            {editing && <EditDialog assignment={marks} onClose={() => setEditing(false)} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
