import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import type { Schemas } from '../api';
import { Button, Loaded, Page } from '../ui';
import { Missing } from './Missing';
import { Onward } from './Onward';
import { useCourse } from './queries';
import { StepTable } from './StepTable';
import { ToNext } from './ToNext';
import { lessonName } from './words';

type Listed = Schemas['CourseLesson'];

function Sitting({ lesson, following }: { lesson: Listed; following?: Listed }) {
  const { t } = useTranslation('learn');
  const [{ step, serial }, setPlace] = useState({ step: lesson.steps.indexOf(false) + 1 || 1, serial: 0 });
  const go = (to: number) => setPlace({ step: to, serial: serial + 1 });
  // After the last step come any that were skipped.
  const skipped = lesson.steps.findIndex((done, index) => !done && index + 1 !== step) + 1;
  const next = step < lesson.steps.length ? step + 1 : skipped;
  const onward = next ? (
    <Button variant="primary" wide busy={false} onClick={() => go(next)}>
      {t('step.next')}
    </Button>
  ) : (
    <Onward
      base="/learn"
      href={following ? `/learn/${following.id}` : '/play'}
      label={t(following ? 'course.next' : 'course.play')}
    />
  );
  return <StepTable key={serial} lesson={lesson} step={step} onStep={go} onward={onward} />;
}

function Lesson({ id }: { id: string }) {
  const { t } = useTranslation('learn');
  const query = useCourse();
  const lessons = query.data?.lessons ?? [];
  const index = lessons.findIndex((lesson) => lesson.id === id);
  if (id === 'next') return <ToNext base="/learn" title={t('course.title')} query={query} />;
  if (index < 0) {
    return (
      <Page title={t('course.title')}>
        <Loaded query={query}>{() => <Missing list="/learn" label={t('course.all')} />}</Loaded>
      </Page>
    );
  }
  return (
    <Page title={lessonName(id)} width="board">
      <Sitting lesson={lessons[index]} following={lessons.at(index + 1)} />
    </Page>
  );
}

export default function LessonPage() {
  const { lesson } = useParams<{ lesson: string }>();
  return <Lesson key={lesson} id={lesson} />;
}
