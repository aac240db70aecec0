import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, call, queryClient, useSite, useUser, type Schemas } from '../api';

export const WALLET = ['wallet'];
const FREE_BOARDS = ['slate', 'walnut'];
/** A tab that is left open collects the next day's coins when it is looked at again. */
const FRESH_MS = 600_000;

export const showWallet = (wallet: Schemas['Wallet']): void => void queryClient.setQueryData(WALLET, wallet);

/** Fetching it is the visit that the day's coins are paid for. */
export function useWallet(): UseQueryResult<Schemas['Wallet']> {
  const user = useUser();
  const coins = useSite()?.coins;
  return useQuery({
    queryKey: WALLET,
    queryFn: () => call(api.POST('/wallet/visit')),
    enabled: Boolean(user && coins),
    staleTime: FRESH_MS,
  });
}

export function useIsLocked(): (board: string) => boolean {
  const coins = useSite()?.coins;
  const owned = useWallet().data?.owned ?? [];
  return (board) => Boolean(coins) && !FREE_BOARDS.includes(board) && !owned.includes(board);
}
