import { useTranslation } from 'react-i18next';
import { Badge, ListRow } from '../../ui';
import { useLessonsOn } from './useLesson';

export default function LessonsOn() {
  const { t } = useTranslation('lesson');
  return useLessonsOn().map(({ id, name }) => (
    <ListRow
      key={id}
      href={`/classroom/${id}`}
      title={t('join')}
      detail={<bdi>{name}</bdi>}
      end={<Badge tone="accent">{t('on')}</Badge>}
    />
  ));
}
