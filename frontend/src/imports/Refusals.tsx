import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, API_ROOT, call, causeText } from '../api';
import { Dialog, LinkButton, List, ListRow, Loaded } from '../ui';
import { IMPORTS, type Import } from './queries';

const SHOWN = 200;

export function Refusals({
  batch: { id, refusals: count },
  onClose,
}: {
  batch: Import;
  onClose: () => void;
}) {
  const { t } = useTranslation('imports');
  const query = useQuery({
    queryKey: [...IMPORTS, id, 'refusals'],
    queryFn: () =>
      call(api.GET('/imports/{id}/refusals', { params: { path: { id }, query: { limit: SHOWN } } })),
  });
  return (
    <Dialog
      wide
      title={t('refusals.title')}
      description={t(count > SHOWN ? 'refusals.some' : 'refusals.text', { shown: SHOWN })}
      onClose={onClose}
      footer={
        <LinkButton variant="primary" icon="download" href={`${API_ROOT}/imports/${id}/refused.pgn`} download>
          {t('refusals.download')}
        </LinkButton>
      }
    >
      <Loaded query={query}>
        {({ refusals }) => (
          <List>
            {refusals.map((refusal) => (
              <ListRow
                key={refusal.game}
                title={
                  <>
                    {t('refusals.where', { game: refusal.game, line: refusal.line })}{' '}
                    <span className="notation">{refusal.move}</span>
                  </>
                }
                detail={causeText(refusal)}
                end={
                  <bdi className="muted">{[refusal.white, refusal.black].filter(Boolean).join(' – ')}</bdi>
                }
              />
            ))}
          </List>
        )}
      </Loaded>
    </Dialog>
  );
}
