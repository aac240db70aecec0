import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useUser } from '../api';
import { Button, EmptyState, Loaded, Page, Panel } from '../ui';
import { NewDialog } from './NewDialog';
import { useRepertoires } from './queries';
import { RepertoireList } from './RepertoireList';

export default function RepertoiresPage() {
  const { t } = useTranslation('repertoires');
  const visitor = useUser() === null;
  const repertoires = useRepertoires();
  const [making, setMaking] = useState(false);
  const make = (
    <Button variant="primary" icon="plus" onClick={() => setMaking(true)}>
      {t('make.title')}
    </Button>
  );
  const empty = (
    <EmptyState icon="branch" title={t('empty.title')} action={make}>
      {t('empty.text')}
    </EmptyState>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={repertoires.data?.length ? make : undefined}>
      <Panel flush>
        {visitor ? (
          empty
        ) : (
          <Loaded query={repertoires}>
            {(cards) => (cards.length > 0 ? <RepertoireList cards={cards} /> : empty)}
          </Loaded>
        )}
      </Panel>
      {making && <NewDialog onClose={() => setMaking(false)} />}
    </Page>
  );
}
