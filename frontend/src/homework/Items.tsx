/** The lessons or endings of an assignment, for its pupil and for its leader. */
import { useTranslation } from 'react-i18next';
import type { Schemas } from '../api';
import { joinParts } from '../i18n/format';
import { endingName, lessonName } from '../learn';
import { Badge, LinkButton, List, ListRow, Panel, Stack } from '../ui';
import { Spent } from './marks';
import type { Homework } from './queries';

type Kind = Schemas['WorkKind'];

const nameOf = (kind: Kind, id: string) => (kind === 'course' ? lessonName(id) : endingName(id));
const pathOf = (kind: Kind, id: string) => `${kind === 'course' ? '/learn' : '/endings'}/${id}`;

export function ItemsToDo({ homework: { id, kind, items } }: { homework: Homework }) {
  const { t } = useTranslation('homework');
  const hrefOf = (item: Schemas['ItemMark']) => `${pathOf(kind, item.id)}?homework=${id}`;
  const next = items.find(({ outcome }) => !outcome);
  return (
    <Stack>
      {next && (
        <LinkButton href={hrefOf(next)} variant="primary">
          {joinParts([t('goOn'), nameOf(kind, next.id)])}
        </LinkButton>
      )}
      <List>
        {items.map((item) => (
          <ListRow
            key={item.id}
            href={hrefOf(item)}
            title={nameOf(kind, item.id)}
            end={item.outcome && <Badge tone="info">{t('column.done')}</Badge>}
          />
        ))}
      </List>
    </Stack>
  );
}

export function ItemsDone({ kind, items }: { kind: Kind; items: Schemas['ItemMark'][] }) {
  const { t } = useTranslation('homework');
  return (
    <List>
      {items.map(({ id, outcome, spent_s }) => (
        <ListRow
          key={id}
          title={nameOf(kind, id)}
          detail={t(`outcome.${outcome ?? 'open'}`)}
          end={outcome && <Spent seconds={spent_s} />}
        />
      ))}
    </List>
  );
}

export function ItemTotals({ marks: { kind, items, pupils } }: { marks: Schemas['AssignmentMarks'] }) {
  const { t } = useTranslation('homework');
  return (
    <Panel title={t('exercises')} flush>
      <List>
        {items.map(({ id, done, solved }) => (
          <ListRow
            key={id}
            href={pathOf(kind, id)}
            title={nameOf(kind, id)}
            detail={joinParts([
              t('doneBy', { part: done, whole: pupils.length }),
              done > 0 && t('solvedBy', { part: solved, whole: done }),
            ])}
          />
        ))}
      </List>
    </Panel>
  );
}
