import { useIsMutating } from '@tanstack/react-query';
import { useUser } from '../api';
import { Loading } from '../ui';
import { SCREENS } from './features';

export default function Home() {
  const user = useUser();
  // The landing page's button makes a guest on its way to a game, which is no reason to show Today.
  const leaving = useIsMutating({ mutationKey: ['first-game'] }) > 0;
  if (user === undefined) return <Loading />;
  return user && !leaving ? <SCREENS.today /> : <SCREENS.landing />;
}
