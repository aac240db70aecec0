import { useState } from 'react';
import { TournamentRow } from './parts';
import { useTournaments } from './queries';

const MOST_SHOWN = 3;
const SOON_MS = 2 * 86_400_000;

/** The tournaments that I am in, and then those that I could still enter and that start soon. */
export default function TodayCard() {
  const [soon] = useState(() => Date.now() + SOON_MS);
  const all = useTournaments().data?.tournaments ?? [];
  const mine = all.filter(({ entered, status }) => entered && status !== 'finished');
  const coming = all.filter(
    ({ entered, status, starts_at }) =>
      !entered &&
      status === 'open' &&
      starts_at &&
      Date.parse(starts_at) < soon &&
      Date.parse(starts_at) > soon - SOON_MS,
  );
  return [...mine, ...coming].slice(0, MOST_SHOWN).map((card) => <TournamentRow key={card.id} card={card} />);
}
