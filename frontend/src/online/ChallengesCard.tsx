import { useTranslation } from 'react-i18next';
import { Panel, Stack } from '../ui';
import { Challenge } from './Challenge';
import { useChallenges } from './rooms';

export default function ChallengesCard() {
  const { t } = useTranslation('online');
  const rooms = useChallenges();
  if (rooms.length === 0) return null;
  return (
    <Panel title={t('challenges.title')}>
      <Stack>
        {rooms.map((room) => (
          <Challenge key={room.id} room={room} />
        ))}
      </Stack>
    </Panel>
  );
}
