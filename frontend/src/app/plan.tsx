/** How a page serves a step of Today's plan, which opens it with `?plan=N`: N exercises, and then the way back. */
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import { LinkButton } from '../ui';

/** How many exercises the plan asks of this sitting; undefined when the page was not opened from it. */
export function usePlanCap(): number | undefined {
  const cap = useSearchParams()[0].get('plan') ?? '';
  return /^[1-9]\d{0,2}$/.test(cap) ? Number(cap) : undefined;
}

/** Stands in place of Next, once the cap is reached or nothing is left. */
export function BackToPlan({ wide }: { wide?: boolean }) {
  const { t } = useTranslation('app');
  return (
    <LinkButton href="/" variant="primary" icon="check" wide={wide}>
      {t('backToPlan')}
    </LinkButton>
  );
}
