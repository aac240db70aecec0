import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import { BackToPlan, usePlanCap } from '../app/plan';
import { LinkButton } from '../ui';

interface OnwardProps {
  /** The list, whose `/next` serves Today's plan. */
  base: '/learn' | '/endings';
  href: string;
  label: string;
}

/** Where a finished lesson or ending leads: back to the homework or the plan that opened it, or else to `href`. */
export function Onward({ base, href, label }: OnwardProps) {
  const { t } = useTranslation('learn');
  const homework = useSearchParams()[0].get('homework') ?? '';
  const cap = usePlanCap();
  const assigned = /^\d+$/.test(homework);
  if (cap === 1 && !assigned) return <BackToPlan wide />;
  return (
    <LinkButton
      href={assigned ? `/homework/${homework}` : cap ? `${base}/next?plan=${cap - 1}` : href}
      variant="primary"
      wide
    >
      {assigned ? t('backToHomework') : label}
    </LinkButton>
  );
}
