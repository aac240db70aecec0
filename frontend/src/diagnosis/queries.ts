import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { api, call, type Schemas } from '../api';
import type { Slots } from '../app/types';
import { refreshArchive } from '../archive';
import { toastError } from '../ui';

export type Diagnosis = Schemas['Diagnosis'];
export type Weakness = Schemas['Weakness'];
type Query = Slots['insightsLead']['query'];

const POLL_MS = 2000;

/** The filters are one object in the API's description, and separate parameters on the wire. */
const filtered = (query: Query) => ({ params: { query: query as object } });

/** An estimate may change whom I am compared with, so a new one is asked after. */
export function useDiagnosis(query: Query, estimate: number | undefined) {
  return useQuery({
    // Under the archive's key, so that it is fetched again as games and reviews come and go.
    queryKey: ['archive', 'diagnosis', query, estimate],
    queryFn: () => call(api.GET('/diagnosis', filtered(query))),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.data?.unindexed ? POLL_MS : false),
  });
}

export function usePlayedRating() {
  return useQuery({
    queryKey: ['played-rating'],
    queryFn: () => call(api.GET('/diagnosis/rating')),
    refetchInterval: ({ state }) => (state.data?.pending ? POLL_MS : false),
  });
}

export function useFirstReviews(query: Query) {
  return useMutation({
    mutationFn: () => call(api.POST('/diagnosis/reviews', filtered(query))),
    onSuccess: refreshArchive,
    onError: toastError,
  });
}
