import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { api, call, ensureUser, refetchFresh, type Schemas } from '../api';
import { playSound } from '../board';
import { COURSE } from './queries';
import { useUnfolding } from './useUnfolding';

type Step = Schemas['CourseStep'];
type Ply = Schemas['Ply'];

/** Long enough to see what was wrong with a move, before it is taken back. */
const SLIP_MS = 1400;

/** One go at a step. A wrong move is shown, with the answer to it, and then taken back. */
export function useStep(lesson: string, step: number) {
  const ask = async (moves: string[], hint = false) => {
    await ensureUser();
    const params = { path: { lesson, step } };
    return call(api.POST('/course/{lesson}/steps/{step}', { params, body: { moves, hint } }));
  };
  const opened = useQuery({
    queryKey: ['course-step', lesson, step],
    queryFn: () => ask([]),
    staleTime: 'static',
    gcTime: 0,
  });
  const [sound, setSound] = useState<{ moves: string[]; step?: Step }>({ moves: [] });
  const [slip, setSlip] = useState<{ name: Step['slip']; plies?: Ply[] }>({ name: null });
  const [ownPlies, setOwnPlies] = useState(0);
  const current = sound.step ?? opened.data;

  const send = useMutation({
    mutationFn: (ply: Ply | null) => ask(ply ? [...sound.moves, ply.uci] : sound.moves, !ply),
    onSuccess(reply, ply) {
      setSlip(reply.slip ? { name: reply.slip, plies: reply.plies } : { name: null });
      if (!reply.slip) setSound({ moves: ply ? [...sound.moves, ply.uci] : sound.moves, step: reply });
      if (reply.slip || reply.solved) playSound(reply.slip ? 'wrong' : 'right');
      if (reply.solved) void refetchFresh(COURSE);
    },
  });

  const pending = send.isPending ? send.variables : null;
  const all = slip.plies ?? [...(current?.plies ?? []), ...(pending ? [pending] : [])];
  const plies = all.slice(0, useUnfolding(all.length, ownPlies));
  const settled = plies.length === all.length;
  useEffect(() => {
    if (!slip.plies || !settled) return;
    const timer = setTimeout(() => setSlip({ name: slip.name }), SLIP_MS);
    return () => clearTimeout(timer);
  }, [slip, settled]);

  return {
    opened,
    current,
    plies,
    moveCount: sound.moves.length,
    slip: slip.name,
    open: Boolean(current) && !current?.solved && settled && !slip.plies && !send.isPending,
    error: send.error,
    play(ply: Ply) {
      setOwnPlies(plies.length + 1);
      send.mutate(ply);
    },
    askHint: () => send.mutate(null),
  };
}
