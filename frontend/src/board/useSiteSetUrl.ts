import { useQuery } from '@tanstack/react-query';
import { api, call } from '../api';

/** Where the operator's piece set is: null when there is none or the server cannot say, undefined until it has. */
export function useSiteSetUrl(): string | null | undefined {
  const { data, isError } = useQuery({
    queryKey: ['piece-set'],
    queryFn: () => call(api.GET('/piece-set')),
    staleTime: Infinity,
    retry: false,
  });
  return isError ? null : data?.url;
}
