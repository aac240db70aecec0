import { useTranslation } from 'react-i18next';
import { LinkButton } from '../ui';
import type { GroupMember } from './types';

export function ChallengeLink({ member }: { member: Pick<GroupMember, 'name' | 'username'> }) {
  const { t } = useTranslation('groups');
  return (
    <LinkButton href={`/play/friend?username=${member.username}`} variant="quiet">
      {t('play.challenge')}
      <span className="visually-hidden">{member.name}</span>
    </LinkButton>
  );
}
