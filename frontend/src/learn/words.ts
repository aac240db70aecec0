import i18next from 'i18next';
import type { Schemas } from '../api';

type Group = Schemas['EndingCard']['group'];

export const SITE_GROUPS = ['mates', 'pawns', 'rooks', 'queens', 'minors'] as const satisfies Group[];

export const groupName = (group: Group): string => i18next.t(`learn:groups.${group}`);
export const lessonName = (id: string): string => i18next.t(`names:lessons.${id}`);
export const endingName = (id: string): string => i18next.t(`names:endings.${id}`);

export const titleOf = ({ id, source, goal }: Schemas['EndingCard']): string =>
  source ? i18next.t(`learn:own.${goal}`) : endingName(id);
