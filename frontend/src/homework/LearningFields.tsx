/** The choice of lessons or endings to set. */
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { endingName, groupName, lessonName, SITE_GROUPS, useCourse, useEndings } from '../learn';
import { ErrorNotice, Select } from '../ui';
import { Choices, Ticks } from './Choices';
import type { DraftProps } from './draft';

export function LessonFields({ draft, edit }: DraftProps) {
  const { t } = useTranslation('homework');
  return (
    <Choices
      label={t('set.wholeCourse')}
      options={useCourse().data?.lessons.map(({ id }) => ({ id, name: lessonName(id) })) ?? []}
      chosen={draft.lessons}
      onChange={(lessons) => edit({ lessons })}
    />
  );
}

export function EndingFields({ draft, edit }: DraftProps) {
  const { t } = useTranslation('homework');
  const [shown, setShown] = useState<(typeof SITE_GROUPS)[number]>('mates');
  const { data, error } = useEndings();
  const options = data?.endings.flatMap(({ id, group, source }) =>
    source ? [] : { id, name: endingName(id), hidden: group !== shown },
  );
  return (
    <>
      <Select
        label={t('set.endingGroup')}
        hint={t('set.endingsChosen', { number: draft.endings.length })}
        value={shown}
        options={SITE_GROUPS.map((value) => ({ value, label: groupName(value) }))}
        onChange={setShown}
      />
      <ErrorNotice error={error} />
      <Ticks options={options ?? []} chosen={draft.endings} onChange={(endings) => edit({ endings })} />
    </>
  );
}
