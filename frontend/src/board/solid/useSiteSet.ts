import { useEffect, useState } from 'react';
import { boardSettings } from '../settings';
import { useSiteSetUrl } from '../useSiteSetUrl';
import type { PieceSet } from './pieceMeshes';
import { SetProblem } from './setProblem';

/** Each set is read once for the tab, and its problem told once. */
const loads = new Map<string, Promise<PieceSet | SetProblem>>();
const told = new WeakSet<SetProblem>();

function load(url: string): Promise<PieceSet | SetProblem> {
  const loading =
    loads.get(url) ??
    import('./siteSet')
      .then(({ loadSiteSet }) => loadSiteSet(url))
      .catch((error: unknown) => (error instanceof SetProblem ? error : new SetProblem('unreadable', url)));
  loads.set(url, loading);
  return loading;
}

/** The operator's pieces; null for the built-in ones, and undefined until that is first known. */
export function useSiteSet(onNotice: (text: string) => void): PieceSet | null | undefined {
  const found = useSiteSetUrl();
  const url = boardSettings.sitePieces.useValue() ? found : null;
  const [set, setSet] = useState<PieceSet | null>();

  useEffect(() => {
    if (url === undefined) return;
    let current = true;
    void (url ? load(url) : Promise.resolve(null)).then((result) => {
      if (!current) return;
      setSet(result instanceof SetProblem ? null : result);
      if (result instanceof SetProblem && !told.has(result)) {
        told.add(result);
        onNotice(result.describe());
      }
    });
    return () => {
      current = false;
    };
  }, [url, onNotice]);

  return set;
}
