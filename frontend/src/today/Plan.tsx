import { useTranslation } from 'react-i18next';
import { formatNumber } from '../i18n/format';
import { EmptyState, LinkButton, Loaded, Panel, Progress, Select } from '../ui';
import { StepRow } from './StepRow';
import { LENGTHS, minutesSetting, type DayPlan, type usePlan } from './usePlan';
import { useSteps } from './useSteps';
import styles from './Today.module.css';

const minutesText = (minutes: number) =>
  formatNumber(minutes, { style: 'unit', unit: 'minute', unitDisplay: 'long' });

function Steps({ plan }: { plan: DayPlan }) {
  const { t } = useTranslation('today');
  const steps = useSteps(plan);
  if (steps.length === 0) {
    const action = <LinkButton href="/play">{t('app:newGame')}</LinkButton>;
    return <EmptyState icon="check" title={t('plan.empty')} action={action} />;
  }
  const next = steps.find(({ count, done }) => done < count);
  const whole = steps.reduce((sum, { seconds }) => sum + seconds, 0);
  const spent = steps.reduce((sum, { seconds, count, done }) => sum + (seconds * done) / (count || 1), 0);
  const time = minutesText(Math.max(1, Math.round((whole - spent) / 60)));
  return (
    <>
      <div className={styles.standing}>
        <p role="status">{next ? t(spent > 0 ? 'plan.left' : 'plan.whole', { time }) : t('plan.finished')}</p>
        <Progress label={t('plan.title')} value={spent} max={whole} />
      </div>
      <ol className={styles.steps}>
        {steps.map((step, index) => (
          <StepRow key={step.key} step={step} number={index + 1} next={step === next} clock={plan.clock} />
        ))}
      </ol>
    </>
  );
}

export function Plan({ query }: { query: ReturnType<typeof usePlan> }) {
  const { t } = useTranslation('today');
  const length = (
    <Select
      label={t('plan.length')}
      hideLabel
      value={String(minutesSetting.useValue())}
      onChange={(minutes) => minutesSetting.set(Number(minutes))}
      options={LENGTHS.map((minutes) => ({ value: String(minutes), label: minutesText(minutes) }))}
    />
  );
  return (
    <Panel title={t('plan.title')} actions={length} flush>
      <Loaded query={query}>{(plan) => <Steps plan={plan} />}</Loaded>
    </Panel>
  );
}
