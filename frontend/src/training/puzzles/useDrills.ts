import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useSearchParams } from 'wouter';
import { api, call, useUser, type Schemas } from '../../api';
import { counted, dueCount, useDrillSummary } from './queries';
import type { Judge } from './solver';

export function drillJudge({ id, round }: Schemas['Drill']): Judge {
  const params = { path: { id } };
  return {
    move: (moves) => call(api.POST('/drills/{id}/moves', { params, body: { round, moves } })).then(counted),
    hint: (moves) => call(api.POST('/drills/{id}/hint', { params, body: { round, moves } })),
    solution: () => call(api.POST('/drills/{id}/solution', { params, body: { round } })).then(counted),
  };
}

interface Wish {
  /** Counts the requests, so that the same wish made again is fetched again. */
  serial: number;
  early: boolean;
  /** Those already shown, the latest last, so that skipping goes round them all. */
  shown: string[];
}

const MAX_SHOWN = 200;

/** The drill on the board, and the way to the next. With none on it, one that falls due is fetched by itself. */
export function useDrills() {
  const user = useUser();
  const summary = useDrillSummary().data;
  const due = dueCount(summary);
  const [{ serial, shown, ...wish }, setWish] = useState<Wish>({ serial: 0, early: false, shown: [] });
  const reason = useSearchParams()[0].get('reason') ?? undefined;
  const query = { ...wish, reason, except: shown.join() };
  const drill = useQuery({
    queryKey: ['drill', serial, reason],
    queryFn: async () => (await call(api.GET('/drills/next', { params: { query } }))).drill,
    enabled: Boolean(user),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
  function next(early = wish.early): void {
    const id = drill.data?.id;
    const passed = id ? [...shown.filter((other) => other !== id), id] : shown;
    setWish({ serial: serial + 1, early, shown: passed.slice(-MAX_SHOWN) });
  }

  const [dueBefore, setDueBefore] = useState(due);
  if (due !== dueBefore) {
    setDueBefore(due);
    if (due > dueBefore && drill.data === null) next();
  }

  async function retire(id: string): Promise<void> {
    counted(await call(api.DELETE('/drills/{id}', { params: { path: { id } } })));
    next();
  }
  return { visitor: user === null, summary, drill, next, retire };
}

export type Drills = ReturnType<typeof useDrills>;
