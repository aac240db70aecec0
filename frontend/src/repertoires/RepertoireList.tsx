import { useTranslation } from 'react-i18next';
import type { Schemas } from '../api';
import { PieceIcon } from '../board';
import { joinParts } from '../i18n/format';
import { Badge, List, ListRow, Name } from '../ui';
import { repertoireHref } from './lines';

interface RepertoireListProps {
  cards: readonly Schemas['RepertoireCard'][];
}

export function RepertoireList({ cards }: RepertoireListProps) {
  const { t } = useTranslation('repertoires');
  return (
    <List>
      {cards.map(({ id, name, color, move_count, due }) => (
        <ListRow
          key={id}
          href={repertoireHref(id)}
          start={<PieceIcon piece={color === 'white' ? 'K' : 'k'} size={32} />}
          title={<Name>{name}</Name>}
          detail={joinParts([t(`for.${color}`), t('moves', { count: move_count })])}
          end={due > 0 && <Badge tone="accent">{t('counts.due', { number: due })}</Badge>}
        />
      ))}
    </List>
  );
}
