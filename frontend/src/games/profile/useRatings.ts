import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, call, useUser, type Schemas } from '../../api';

const RATINGS = { queryKey: ['ratings'], queryFn: () => call(api.GET('/account/ratings')) };

export function useRatings(): UseQueryResult<Schemas['Rating'][]> {
  return useQuery({ ...RATINGS, select: ({ ratings }) => ratings, enabled: Boolean(useUser()) });
}

/** Whether my games, played here or imported, tell how strong I am. */
export function useStrengthKnown(): boolean {
  return useQuery({ ...RATINGS, enabled: Boolean(useUser()) }).data?.strength_known ?? false;
}
