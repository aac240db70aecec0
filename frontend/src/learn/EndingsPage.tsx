import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import type { Schemas } from '../api';
import { Diagram, sideToMove } from '../board';
import { formatRelative, joinParts } from '../i18n/format';
import {
  Badge,
  EmptyState,
  LinkButton,
  List,
  ListRow,
  Loaded,
  Page,
  Panel,
  Progress,
  Stack,
  Tabs,
} from '../ui';
import { useEndings } from './queries';
import { groupName, SITE_GROUPS, titleOf } from './words';
import styles from './Learn.module.css';

const GROUPS = [...SITE_GROUPS, 'mine'] as const;

function EndingRow({ card }: { card: Schemas['EndingCard'] }) {
  const { t } = useTranslation('learn');
  const { id, fen, goal, due, due_at, achieved } = card;
  const side = sideToMove(fen);
  const again = due_at && !due && t('endings.again', { when: formatRelative(due_at) });
  return (
    <ListRow
      href={`/endings/${id}`}
      start={<Diagram fen={fen} orientation={side} label="" className={styles.thumb} />}
      title={titleOf(card)}
      detail={joinParts([t(`goal.${goal}.${side}`), again])}
      end={
        due ? (
          <Badge tone="accent">{t('endings.due')}</Badge>
        ) : (
          achieved && <Badge tone="info">{t('done')}</Badge>
        )
      }
    />
  );
}

function Shelves({ endings, next }: Schemas['EndingList']) {
  const { t } = useTranslation('learn');
  const [search, setSearch] = useSearchParams();
  const coming = endings.find(({ id }) => id === next);
  const group = GROUPS.find((name) => name === search.get('group')) ?? coming?.group ?? GROUPS[0];
  const shown = endings.filter((card) => card.group === group);
  const sites = endings.filter(({ source }) => !source);
  const done = sites.filter(({ achieved }) => achieved).length;
  const tally = t('endings.tally', { part: done, whole: sites.length });
  return (
    <>
      <div className={styles.standing}>
        <Stack gap={2}>
          <p className="muted">{tally}</p>
          <Progress label={tally} value={done} max={sites.length} />
        </Stack>
        {coming && (
          <LinkButton href={`/endings/${coming.id}`} variant="primary">
            {t(coming.due ? 'endings.repeat' : done ? 'goOn' : 'begin', { name: titleOf(coming) })}
          </LinkButton>
        )}
      </div>
      <Tabs
        label={t('endings.groups')}
        tabs={GROUPS.map((value) => ({ value, label: groupName(value) }))}
        value={group}
        onChange={(value) => setSearch({ group: value }, { replace: true })}
      >
        <Panel flush className={styles.shelf}>
          {shown.length > 0 ? (
            <List>
              {shown.map((card) => (
                <EndingRow key={card.id} card={card} />
              ))}
            </List>
          ) : (
            <EmptyState
              title={t('own.none')}
              action={<LinkButton href="/games">{t('own.games')}</LinkButton>}
            >
              {t('own.how')}
            </EmptyState>
          )}
        </Panel>
      </Tabs>
    </>
  );
}

export default function EndingsPage() {
  const { t } = useTranslation('learn');
  return (
    <Page title={t('endings.title')} lead={t('endings.lead')}>
      <Loaded query={useEndings()}>{(list) => <Shelves {...list} />}</Loaded>
    </Page>
  );
}
