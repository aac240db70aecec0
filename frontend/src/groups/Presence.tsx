import { useQuery } from '@tanstack/react-query';
import { api, call, useLiveRefetch, useUser } from '../api';
import { GROUPS, HERE_MS } from './queries';

/** On every page: tells the site that I am here, for as long as the page is in view. */
export default function Presence() {
  useLiveRefetch('groups', GROUPS);
  useQuery({
    queryKey: ['presence'],
    queryFn: () => call(api.POST('/presence')),
    enabled: useUser()?.guest === false,
    refetchInterval: HERE_MS,
    refetchOnWindowFocus: 'always',
  });
  return null;
}
