import { useTranslation } from 'react-i18next';
import { BackToPlan, usePlanCap } from '../../app/plan';
import { formatRelative } from '../../i18n/format';
import { Button, EmptyState, LinkButton, Loaded, Notice, Page, Panel, Row } from '../../ui';
import { DrillTable } from './DrillTable';
import { useDrills, type Drills } from './useDrills';

function NothingDue({ drills: { summary, next } }: { drills: Drills }) {
  const { t } = useTranslation('puzzles');
  const planned = usePlanCap() !== undefined;
  if (planned) return <EmptyState icon="check" title={t('drills.rest.title')} action={<BackToPlan />} />;
  if (summary && summary.total > 0) {
    const actions = (
      <Row>
        <LinkButton href="/puzzles" variant="primary">
          {t('solve')}
        </LinkButton>
        <Button onClick={() => next(true)}>{t('drills.early')}</Button>
      </Row>
    );
    return (
      <EmptyState icon="check" title={t('drills.rest.title')} action={actions}>
        {summary.next_due_at && t('drills.rest.text', { when: formatRelative(summary.next_due_at) })}{' '}
        {summary.spare > 0 && t('drills.spare')}
      </EmptyState>
    );
  }
  const actions = (
    <Row>
      <LinkButton href="/play" variant="primary">
        {t('drills.empty.play')}
      </LinkButton>
      <LinkButton href="/games">{t('drills.empty.games')}</LinkButton>
    </Row>
  );
  return (
    <EmptyState icon="repeat" title={t('drills.empty.title')} action={actions}>
      {t('drills.empty.text')}
    </EmptyState>
  );
}

export default function DrillsPage() {
  const { t } = useTranslation('puzzles');
  const drills = useDrills();
  const { drill, summary } = drills;
  if (drill.data) return <DrillTable drill={drill.data} drills={drills} />;
  const rest = <NothingDue drills={drills} />;
  return (
    <Page title={t('drills.title')} lead={t('drills.lead')}>
      {summary?.preparing ? <Notice>{t('drills.preparing', { count: summary.preparing })}</Notice> : null}
      <Panel>{drills.visitor ? rest : <Loaded query={drill}>{() => rest}</Loaded>}</Panel>
    </Page>
  );
}
