import { useTranslation } from 'react-i18next';
import type { Schemas } from '../api';
import { PieceIcon } from '../board';
import { Badge, Columns, LinkButton, List, ListRow, Loaded, Page, Panel, Progress, Stack } from '../ui';
import { useCourse } from './queries';
import { lessonName } from './words';
import styles from './Learn.module.css';

function LessonRow({ id, emblem, steps, done }: Schemas['CourseLesson']) {
  const { t } = useTranslation('learn');
  const part = steps.filter(Boolean).length;
  return (
    <ListRow
      href={`/learn/${id}`}
      start={
        <span className={styles.emblem}>
          <PieceIcon piece={emblem} size={36} />
        </span>
      }
      title={lessonName(id)}
      end={
        done ? (
          <Badge tone="info">{t('done')}</Badge>
        ) : (
          part > 0 && <Badge>{t('of', { part, whole: steps.length })}</Badge>
        )
      }
    />
  );
}

function Lessons({ lessons, next }: Schemas['Course']) {
  const { t } = useTranslation('learn');
  const done = lessons.filter((lesson) => lesson.done).length;
  const tally = t('course.tally', { part: done, whole: lessons.length });
  const begun = lessons.some(({ steps }) => steps.includes(true));
  return (
    <>
      <div className={styles.standing}>
        <Stack gap={2}>
          <p className="muted">{tally}</p>
          <Progress label={tally} value={done} max={lessons.length} />
        </Stack>
        <LinkButton href={next ? `/learn/${next}` : '/play'} variant="primary">
          {next ? t(begun ? 'goOn' : 'begin', { name: lessonName(next) }) : t('course.play')}
        </LinkButton>
      </div>
      <Columns>
        {[...new Set(lessons.map(({ part }) => part))].map((part) => (
          <Panel key={part} title={t(`parts.${part}`)} flush>
            <List>
              {lessons.map((lesson) => lesson.part === part && <LessonRow key={lesson.id} {...lesson} />)}
            </List>
          </Panel>
        ))}
      </Columns>
    </>
  );
}

export default function CoursePage() {
  const { t } = useTranslation('learn');
  return (
    <Page title={t('course.title')} lead={t('course.lead')}>
      <Loaded query={useCourse()}>{(course) => <Lessons {...course} />}</Loaded>
    </Page>
  );
}
