import { useMutation, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, call, refetchFresh, useSite, type Schemas } from '../api';
import { formatRelative } from '../i18n/format';
import { Badge, Button, EmptyState, Loaded, Page, Panel, Stack, Switch, toastError } from '../ui';
import { Messages } from './Messages';
import styles from './Online.module.css';

const KEY = ['reports'];

function Report({
  report: { id, reporter, reported, reason, messages, open, at },
}: {
  report: Schemas['Report'];
}) {
  const { t } = useTranslation('online');
  const close = useMutation({
    mutationFn: () => call(api.POST('/admin/reports/{id}/close', { params: { path: { id } } })),
    onSuccess: () => refetchFresh(KEY),
    onError: toastError,
  });
  return (
    <Panel
      item
      title={t('reports.about', { name: reported.name })}
      actions={
        open ? (
          <Button icon="check" busy={close.isPending} onClick={() => close.mutate()}>
            {t('reports.close')}
          </Button>
        ) : (
          <Badge>{t('reports.closed')}</Badge>
        )
      }
    >
      <Stack gap={2}>
        <small className="muted">{t('reports.by', { name: reporter.name, when: formatRelative(at) })}</small>
        <p dir="auto">{reason}</p>
        {messages.length > 0 && (
          <details className={styles.evidence} open={open}>
            <summary>{t('reports.chat', { count: messages.length })}</summary>
            <Messages messages={messages} marked={reported.user_id} />
          </details>
        )}
      </Stack>
    </Panel>
  );
}

export default function ReportsPage() {
  const { t } = useTranslation('online');
  const site = useSite();
  const query = useQuery({ queryKey: KEY, queryFn: () => call(api.GET('/admin/reports')) });
  const setChat = useMutation({
    mutationFn: (chat: boolean) => call(api.PATCH('/admin/settings', { body: { chat } })),
    onSuccess: () => refetchFresh(['site']),
    onError: toastError,
  });
  return (
    <Page title={t('reports.title')} lead={t('reports.text')}>
      <Panel>
        <Switch
          label={t('reports.chatOn')}
          hint={t('reports.chatOnHint')}
          checked={site?.chat ?? false}
          disabled={!site}
          onChange={setChat.mutate}
        />
      </Panel>
      <Loaded query={query}>
        {({ reports }) =>
          reports.length === 0 ? (
            <EmptyState icon="chat" title={t('reports.none')}>
              {t('reports.noneText')}
            </EmptyState>
          ) : (
            reports.map((report) => <Report key={report.id} report={report} />)
          )
        }
      </Loaded>
    </Page>
  );
}
