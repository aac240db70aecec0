import { Redirect } from 'wouter';
import { useUser } from '../api';
import { Loading } from '../ui';
import { useGroups } from './queries';

/** Where Club opens: on my one group, on the list when there is a choice to make, or else on the tournaments. */
export default function ClubPage() {
  const user = useUser();
  const { data, isLoading, isError } = useGroups();
  if (user === undefined || isLoading) return <Loading />;
  const { groups = [], pending = [] } = data ?? {};
  const open = groups.filter(({ archived }) => !archived);
  if (open.length === 1 && pending.length === 0) return <Redirect to={`/groups/${open[0].id}`} replace />;
  const listed = isError || user?.admin || groups.length + pending.length > 0;
  return <Redirect to={listed ? '/groups' : '/tournaments'} replace />;
}
