import { useTranslation } from 'react-i18next';
import { refetchFresh, useUser } from '../api';
import { Slot } from '../app/Slot';
import { LevelQuestion } from '../games';
import { formatDate, isolate, joinParts } from '../i18n/format';
import { Icon, List, ListRow, Page, Panel, Stack } from '../ui';
import { Here } from './Here';
import { Plan } from './Plan';
import { PLAN, usePlan, type DayPlan } from './usePlan';
import styles from './Today.module.css';

const LEADS = {
  course: { href: '/learn', icon: 'play' },
  import: { href: '/import', icon: 'upload' },
  review: { href: '/insights', icon: 'graph' },
} as const;

/** The styles hide this while its list is empty, which only the slot's components know. */
function Waiting({ events = [] }: { events?: DayPlan['events'] }) {
  const { t } = useTranslation('today');
  return (
    <Panel title={t('waiting')} className={styles.waiting} flush>
      <List>
        <Slot name="today" props={{}} />
        {events.map(({ id, group_id, group_name, title, at }) => (
          <ListRow
            key={id}
            href={`/groups/${group_id}`}
            title={<bdi className={styles.name}>{title}</bdi>}
            detail={joinParts([
              isolate(group_name),
              formatDate(at, { weekday: 'long', hour: 'numeric', minute: 'numeric' }),
            ])}
          />
        ))}
      </List>
    </Panel>
  );
}

function Leads({ leads }: Pick<DayPlan, 'leads'>) {
  const { t } = useTranslation('today');
  if (leads.length === 0) return null;
  return (
    <Panel flush>
      <List>
        {leads.map((lead) => (
          <ListRow
            key={lead}
            href={LEADS[lead].href}
            start={<Icon name={LEADS[lead].icon} size={24} />}
            title={t(`leads.${lead}.title`)}
            detail={t(`leads.${lead}.text`)}
          />
        ))}
      </List>
    </Panel>
  );
}

export default function Today() {
  const { t } = useTranslation('today');
  const user = useUser();
  const query = usePlan();
  const { leads = [], homework = [], events } = query.data ?? {};
  // Someone of whom nothing is known has to choose a way in before a plan can suit them.
  const stranger = leads.includes('course') && homework.length === 0;
  return (
    <Page
      title={t('app:nav.today')}
      lead={formatDate(Date.now(), { weekday: 'long', day: 'numeric', month: 'long' })}
    >
      <div className={styles.columns}>
        <Stack gap={5}>
          <Waiting events={events} />
          {stranger && <Leads leads={leads} />}
          <Plan query={query} />
        </Stack>
        <Stack gap={5}>
          {leads.includes('course') && <LevelQuestion onAnswer={() => void refetchFresh(PLAN)} />}
          {!stranger && <Leads leads={leads} />}
          <Slot name="todayAside" props={{}} />
          {user?.guest === false && <Here />}
        </Stack>
      </div>
    </Page>
  );
}
