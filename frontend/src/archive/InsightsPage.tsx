import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { useUser } from '../api';
import { Slot } from '../app/Slot';
import { formatNumber } from '../i18n/format';
import { Button, EmptyState, LinkButton, Loaded, Notice, Panel, Stack } from '../ui';
import { ArchivePage } from './ArchivePage';
import { ChoiceFilter, TypedFilter } from './controls';
import { activeCount, asQuery, CLOCKS, gamesHref, SOURCES, useFilters } from './filters';
import {
  MotifsPanel,
  oneDecimal,
  OpeningsPanel,
  PhasesPanel,
  scoreOf,
  TimePanel,
  TrendPanel,
  type InsightProps,
} from './InsightPanels';
import { IndexingNotice, NoGames, ReviewsNotice } from './notices';
import { useInsights, useWaitingReviews } from './queries';
import { ReviewDialog } from './ReviewDialog';
import styles from './Insights.module.css';

declare module '../app/types' {
  interface Slots {
    /** Panels that lead Insights. `query` has its filters as the API takes them. */
    insightsLead: { query: Partial<Record<string, string>>; reviewing: boolean };
  }
}

function Headlines({ insights: { total }, filters }: InsightProps) {
  const { t } = useTranslation('archive');
  const figures = [
    { name: 'wins', text: formatNumber(total.own.win), only: { result: 'win' } },
    { name: 'losses', text: formatNumber(total.own.loss), only: { result: 'loss' } },
    { name: 'score', text: scoreOf(total), only: {} },
    {
      name: 'accuracy',
      text: total.accuracy === null ? '–' : oneDecimal(total.accuracy),
      only: { reviewed: 'true' },
    },
  ];
  return (
    <ul className={styles.headlines}>
      {figures.map(({ name, text, only }) => (
        <li key={name}>
          <Link href={gamesHref({ ...filters, ...only })}>
            <b className="notation">{text}</b>
            {t(`insights.headlines.${name}`, { count: name === 'accuracy' ? total.reviewed : total.games })}
          </Link>
        </li>
      ))}
    </ul>
  );
}

function ReviewFigures(props: InsightProps) {
  const { t } = useTranslation('archive');
  const [asking, setAsking] = useState(false);
  const { total, unattributed } = props.insights;
  const selection = { filters: props.filters, count: total.games + unattributed };
  if (total.reviewed === 0) {
    return (
      <Panel>
        <EmptyState
          icon="graph"
          title={t('insights.unreviewed.title')}
          action={
            <Button variant="primary" onClick={() => setAsking(true)}>
              {t('insights.unreviewed.action')}
            </Button>
          }
        >
          {t('insights.unreviewed.text')}
        </EmptyState>
        {asking && <ReviewDialog selection={selection} onClose={() => setAsking(false)} />}
      </Panel>
    );
  }
  return (
    <>
      <TrendPanel {...props} />
      <div className={styles.pair}>
        <MotifsPanel {...props} />
        <Stack gap={5}>
          <PhasesPanel {...props} />
          <TimePanel {...props} />
        </Stack>
      </div>
    </>
  );
}

function Figures(props: InsightProps) {
  const { t } = useTranslation('archive');
  const { total, unattributed, unindexed } = props.insights;
  if (total.games + unattributed === 0) {
    const filtered = (
      <EmptyState icon="search" title={t('noMatch.title')}>
        {t('noMatch.text')}
      </EmptyState>
    );
    return <Panel>{activeCount(props.filters) > 0 ? filtered : <NoGames />}</Panel>;
  }
  return (
    <>
      <IndexingNotice games={unindexed} />
      {unattributed > 0 && (
        <Notice
          action={
            <LinkButton variant="quiet" href="/import">
              {t('insights.giveNames')}
            </LinkButton>
          }
        >
          {t('insights.unattributed', { count: unattributed })}
        </Notice>
      )}
      {total.games > 0 && (
        <>
          <Headlines {...props} />
          <div className={styles.pair}>
            <OpeningsPanel color="white" {...props} />
            <OpeningsPanel color="black" {...props} />
          </div>
          <ReviewFigures {...props} />
        </>
      )}
    </>
  );
}

export default function InsightsPage() {
  const { t } = useTranslation('archive');
  const user = useUser();
  const [{ clock, source, from, to }, change] = useFilters();
  const filters = { clock, source, from, to };
  const insights = useInsights(filters);
  const reviewing = useWaitingReviews() > 0;
  const controls = { filters, change };
  return (
    <ArchivePage current="insights">
      {user === null ? (
        <Panel>
          <NoGames />
        </Panel>
      ) : (
        <>
          <div className={styles.fields} role="search" aria-label={t('filters.label')}>
            <ChoiceFilter name="clock" values={CLOCKS} {...controls} />
            <ChoiceFilter name="source" values={SOURCES} {...controls} />
            <TypedFilter name="from" {...controls} />
            <TypedFilter name="to" {...controls} />
          </div>
          <ReviewsNotice />
          <Slot name="insightsLead" props={{ query: asQuery(filters), reviewing }} />
          <Loaded query={insights}>{(data) => <Figures insights={data} filters={filters} />}</Loaded>
        </>
      )}
    </ArchivePage>
  );
}
