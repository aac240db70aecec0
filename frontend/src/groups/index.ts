export { ChallengeLink } from './ChallengeLink';
export { HERE_MS, useGroup, useGroups } from './queries';
export type { Group, GroupMember, GroupProps } from './types';
export { WithGroup } from './WithGroup';
