import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api, call, defineSetting } from '../../../api';
import type { TimeControl } from '../../../scoresheet';
import { useStrengthKnown } from '../../profile/useRatings';
import { isClock } from './ClockPicker';
import { levelSetting, suggestedBot } from './level';

/** The bot that, unless it is given a rating, plays at the user's strength. */
export const FOLLOWING_BOT = 'starling';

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
/** For the bot that plays at any rating; 0 has it follow the player's. */
export const lastBotRating = defineSetting<number>('last_bot_rating', 0, Number.isInteger);
export const lastRated = defineSetting<boolean>('last_rated', false);
export const lastColor = defineSetting<string>('last_color', 'white');
export const lastClock = defineSetting<TimeControl>('last_clock', null, isClock);

/** The last opponent, or before any the one that suits the player's word, or else their games. */
export function useUsualBot(): string {
  const level = levelSetting.useValue();
  const followed = useStrengthKnown() && (level === null || level === 'skipped');
  return lastBot.useValue() || (followed ? FOLLOWING_BOT : suggestedBot(level));
}
