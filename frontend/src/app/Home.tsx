import { lazy } from 'react';
import { useUser } from '../api';
import { Loading } from '../ui';

const Landing = lazy(() => import('../landing/Landing'));
const Today = lazy(() => import('./Today'));

export default function Home() {
  const user = useUser();
  if (user === undefined) return <Loading />;
  return user ? <Today /> : <Landing />;
}
