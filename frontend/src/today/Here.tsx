import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, call } from '../api';
import { ChallengeLink, HERE_MS } from '../groups';
import { List, ListRow, Loaded, Panel } from '../ui';
import styles from './Today.module.css';

export function Here() {
  const { t } = useTranslation('today');
  const query = useQuery({
    queryKey: ['people-here'],
    queryFn: () => call(api.GET('/today/people')),
    refetchInterval: HERE_MS,
  });
  return (
    <Panel title={t('groups:here.title')} flush>
      <Loaded query={query}>
        {({ people, more }) => (
          <>
            <List>
              {people.map((person) => (
                <ListRow
                  key={person.username}
                  title={<bdi className={styles.name}>{person.name}</bdi>}
                  detail={person.group_name && <bdi className={styles.name}>{person.group_name}</bdi>}
                  end={<ChallengeLink member={person} />}
                />
              ))}
            </List>
            {people.length === 0 && <p className={styles.note}>{t('groups:here.none')}</p>}
            {more && <p className={styles.note}>{t('here.more')}</p>}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
