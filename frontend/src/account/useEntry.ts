import { useMutation } from '@tanstack/react-query';
import { useLocation, useSearchParams } from 'wouter';
import { setUser, type User } from '../api';

/** Signs in or up with `request`, then goes to the page of this site that `?next=` names, or to `home`. */
export function useEntry(request: () => Promise<{ user: User | null }>, home = '/') {
  const [, navigate] = useLocation();
  const next = useSearchParams()[0].get('next') ?? '';
  const ours = /^\/(?!\/)[\w\-/?=&%]*$/.test(next);
  const entry = useMutation({
    mutationFn: request,
    onSuccess({ user }) {
      setUser(user);
      navigate(ours ? next : home, { replace: true });
    },
  });
  return { entry, nextQuery: ours ? `?${new URLSearchParams({ next })}` : '' };
}
