import { useTranslation } from 'react-i18next';
import { useSite, type Schemas } from '../api';
import { FOLLOWING_BOT } from '../games';
import { formatDate, isolate, joinParts } from '../i18n/format';
import { clockLabel } from '../scoresheet';
import type { DayPlan } from './usePlan';

type PlanStep = Schemas['PlanStep'];

/** A row of the plan. */
export interface Step extends Pick<PlanStep, 'count' | 'done' | 'seconds'> {
  key: string;
  title: string;
  detail: string;
  /** None for the game, until it is begun. */
  href?: string;
  /** What there is to look at once it is done. */
  review?: string;
}

const NEED_AN_ENGINE = ['game', 'endings'];

/** Each page stops after what is left of its step; see app/plan.tsx. */
function hrefOf({ kind, id, count, done }: PlanStep, theme: string | null): string | undefined {
  const path = {
    lessons: '/learn/next',
    drills: '/drills',
    repertoire: `/repertoire/${id}/drill`,
    puzzles: '/puzzles',
    endings: '/endings/next',
    game: id && `/game/${id}`,
  }[kind];
  const query = new URLSearchParams({
    ...(kind === 'puzzles' && theme && { theme }),
    plan: `${count - done}`,
  });
  return path ? `${path}?${query}` : undefined;
}

export function useSteps({ homework, steps, habit, theme, clock }: DayPlan): Step[] {
  const { t } = useTranslation('today');
  const engineless = useSite()?.engine === false;

  function wordsOf({ kind }: PlanStep) {
    if (kind === 'game') {
      const title = t('steps.game.title', { name: t(`bots:${FOLLOWING_BOT}.name`) });
      return { title, detail: joinParts([t('steps.game.detail'), clockLabel(clock)]) };
    }
    if (kind === 'puzzles' && theme) {
      const name = t(`diagnosis:habits.${habit}.name`);
      return { title: t('steps.weakness.title', { name }), detail: t('steps.weakness.detail') };
    }
    return { title: t(`steps.${kind}.title`), detail: t(`steps.${kind}.detail`) };
  }

  return [
    ...homework.map((work) => ({
      ...work,
      key: work.id,
      title: isolate(work.title),
      detail: t('steps.homework', {
        date: formatDate(work.due_at, { weekday: 'short', day: 'numeric', month: 'short' }),
      }),
      href: `/homework/${work.id}`,
    })),
    ...steps
      .filter(({ kind }) => !(engineless && NEED_AN_ENGINE.includes(kind)))
      .map((step) => ({
        ...step,
        ...wordsOf(step),
        key: step.kind,
        href: hrefOf(step, theme),
        review: step.kind === 'game' ? `/review/${step.id}` : undefined,
      })),
  ];
}
