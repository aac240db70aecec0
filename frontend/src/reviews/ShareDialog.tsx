import { useMutation, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, call, queryClient, useLinkOrigin } from '../api';
import { Button, copyText, Dialog, ErrorNotice, Field, Loaded, Stack, Switch } from '../ui';

export function ShareDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const { t } = useTranslation('reviews');
  const queryKey = ['review-share', id];
  const options = { params: { path: { id } } };
  const share = useQuery({ queryKey, queryFn: () => call(api.GET('/games/{id}/review/share', options)) });
  const change = useMutation({
    mutationFn: (on: boolean) =>
      call(
        on ? api.PUT('/games/{id}/review/share', options) : api.DELETE('/games/{id}/review/share', options),
      ),
    onSuccess: (reply) => queryClient.setQueryData(queryKey, reply),
    scope: { id: `review-share-${id}` },
  });
  const origin = useLinkOrigin();
  const link = share.data?.token && `${origin}/shared/${share.data.token}`;

  return (
    <Dialog
      title={t('share.title')}
      onClose={onClose}
      footer={
        link && (
          <Button variant="primary" icon="copy" onClick={() => void copyText(link)}>
            {t('share.copy')}
          </Button>
        )
      }
    >
      <Loaded query={share}>
        {() => (
          <Stack>
            <Switch
              label={t('share.switch')}
              hint={t(share.data?.restricted ? 'share.restricted' : 'share.hint')}
              checked={change.isPending ? change.variables : Boolean(link)}
              onChange={change.mutate}
            />
            {link && (
              <Field label={t('share.link')}>
                {(control) => (
                  <input
                    {...control}
                    dir="ltr"
                    readOnly
                    value={link}
                    onFocus={(event) => event.target.select()}
                  />
                )}
              </Field>
            )}
            <ErrorNotice error={change.error} />
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
