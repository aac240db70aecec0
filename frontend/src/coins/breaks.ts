/** Five seconds in front of the sponsor. `Purse` shows the viewing that is held here. */
import { create } from 'zustand';
import { api, call, queryClient, type Schemas } from '../api';

export interface Break {
  viewing: Schemas['SponsorViewing'];
  endsAt: number;
  close: () => void;
}

export const useBreak = create<{ current?: Break }>(() => ({}));

/** Resolves when the viewing is over or skipped. */
export async function takeBreak(kind: 'before_game' | 'voluntary'): Promise<void> {
  const viewing = await call(api.POST('/sponsor/viewings', { body: { kind } }));
  await new Promise<void>((close) =>
    useBreak.setState({ current: { viewing, endsAt: Date.now() + viewing.wait_ms, close } }),
  );
  useBreak.setState({ current: undefined });
}

/** Await this before a game is made, so that no clock runs. A refusal, such as the day's cap, means no break. */
export async function breakBeforeGame(): Promise<void> {
  if (queryClient.getQueryData<Schemas['Site']>(['site'])?.sponsor)
    await takeBreak('before_game').catch(() => {});
}
