import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, bytesBody, call, queryClient } from '../api';
import type { Slots } from '../app/types';
import { Button, ErrorNotice, FileField, Form, Panel, Row, Switch, TextField } from '../ui';
import styles from './Coins.module.css';

const KEY = ['admin-sponsor'];

export default function SponsorPanel({ settings, change }: Slots['siteSettings']) {
  const { t } = useTranslation('coins');
  const sponsor = useQuery({ queryKey: KEY, queryFn: () => call(api.GET('/admin/sponsor')) }).data?.sponsor;
  const [typed, setTyped] = useState<{ name?: string; link?: string }>({});
  const [file, setFile] = useState<File>();
  const query = { name: typed.name ?? sponsor?.name ?? '', link: typed.link ?? sponsor?.link ?? '' };
  const save = useMutation({
    mutationFn: async () => {
      const image = file ?? (await (await fetch(sponsor?.image ?? '')).blob());
      return call(api.PUT('/admin/sponsor', { params: { query }, ...bytesBody(image) }));
    },
    onSuccess(reply) {
      queryClient.setQueryData(KEY, reply);
      void queryClient.invalidateQueries({ queryKey: ['site'] });
    },
  });
  return (
    <Panel title={t('admin.title')}>
      <Form onSubmit={save.mutate}>
        <Switch
          label={t('admin.on')}
          hint={t('admin.onHint')}
          checked={Boolean(settings.sponsors)}
          onChange={(sponsors) => change({ sponsors })}
        />
        {sponsor && (
          <img className={styles.sponsor} src={sponsor.image} alt={sponsor.name} width={300} height={250} />
        )}
        <TextField
          label={t('admin.name')}
          required
          maxLength={80}
          value={query.name}
          onChange={(name) => setTyped({ ...typed, name })}
        />
        <TextField
          label={t('admin.link')}
          required
          type="url"
          dir="ltr"
          maxLength={500}
          value={query.link}
          onChange={(link) => setTyped({ ...typed, link })}
        />
        <FileField
          label={t('admin.image')}
          hint={t('admin.imageHint')}
          accept=".png,.jpg,.jpeg,.gif"
          onChange={setFile}
        />
        <ErrorNotice error={save.error} />
        <Row>
          <Button type="submit" busy={save.isPending} disabled={!file && !sponsor}>
            {t('admin.save')}
          </Button>
        </Row>
      </Form>
    </Panel>
  );
}
