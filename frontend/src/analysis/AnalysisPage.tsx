import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import { Loaded, Page } from '../ui';
import { AnalysisBoard } from './AnalysisBoard';
import { keptDraft, type Draft } from './drafts';
import { openSource } from './sources';
import { lineThrough, ROOT } from './tree';

function startingDraft(source: string, opened: Draft, ply: string | null): Draft {
  const draft = keptDraft(source) ?? opened;
  if (ply === null) return draft;
  return { ...draft, id: lineThrough(draft.tree, ROOT).slice(0, Number(ply)).at(-1)?.id ?? ROOT };
}

function Opened({ source, opened, ply }: { source: string; opened: Draft; ply: string | null }) {
  const [initial] = useState(() => startingDraft(source, opened, ply));
  return <AnalysisBoard source={source} initial={initial} />;
}

export default function AnalysisPage() {
  const { t } = useTranslation('analysis');
  const [search] = useSearchParams();
  const source = String(new URLSearchParams([...search].filter(([name]) => name !== 'ply')));
  // Read once for each visit: from then on the board's own state is the truth.
  const query = useQuery({
    queryKey: ['analysis', source],
    queryFn: () => openSource(source),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Page title={t('title')} width="board">
      <Loaded query={query}>
        {(opened) => <Opened key={source} source={source} opened={opened} ply={search.get('ply')} />}
      </Loaded>
    </Page>
  );
}
