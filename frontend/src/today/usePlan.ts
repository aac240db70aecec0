import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api, call, defineSetting, useLiveRefetch, type Schemas } from '../api';

export type DayPlan = Schemas['DayPlan'];

export const LENGTHS = [5, 10, 15, 20, 30, 45, 60];
export const minutesSetting = defineSetting<number>('planMinutes', 15, LENGTHS);

export const PLAN = ['day-plan'];
/** Often enough to meet midnight, and work done on another device. */
const POLL_MS = 120_000;

export function usePlan() {
  const minutes = minutesSetting.useValue();
  useLiveRefetch('homework', PLAN);
  useLiveRefetch('drills', PLAN);
  useLiveRefetch('groups', PLAN);
  return useQuery({
    queryKey: [...PLAN, minutes],
    queryFn: () =>
      call(
        api.GET('/today', { params: { query: { minutes, utc_offset: -new Date().getTimezoneOffset() } } }),
      ),
    placeholderData: keepPreviousData,
    // A plan from before the step that I have just come back from would offer it again.
    gcTime: 0,
    refetchInterval: POLL_MS,
    refetchOnWindowFocus: 'always',
  });
}
