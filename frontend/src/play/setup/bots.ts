import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api, call, defineSetting } from '../../api';
import type { TimeControl } from '../../scoresheet';
import { isClock } from './ClockPicker';

export function useBots(variant: string) {
  return useQuery({
    queryKey: ['bots', variant],
    queryFn: async () => (await call(api.GET('/bots', { params: { query: { variant } } }))).bots,
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  });
}

/** The last game's terms, offered again for the next. */
export const lastBot = defineSetting<string>('last_bot', '');
export const lastColor = defineSetting<string>('last_color', 'white');
export const lastClock = defineSetting<TimeControl>('last_clock', null, isClock);
