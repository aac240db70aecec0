import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, call } from '../api';
import { Button, ErrorNotice, Form, Page, Panel, Progress, Row, TextArea } from '../ui';
import { SignInCards } from './SignInCards';

const MAX_NAMES = 100;

/** One name to a line. Two columns pasted from a spreadsheet become one name. */
function readNames(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
}

export default function AccountsPage() {
  const { t } = useTranslation('administration');
  const [text, setText] = useState('');
  const names = readNames(text);
  const make = useMutation({ mutationFn: () => call(api.POST('/admin/accounts', { body: { names } })) });
  const holdsPasswords = make.isPending || make.isSuccess;

  useEffect(() => {
    if (!holdsPasswords) return undefined;
    const askFirst = (event: BeforeUnloadEvent) => event.preventDefault();
    window.addEventListener('beforeunload', askFirst);
    return () => window.removeEventListener('beforeunload', askFirst);
  }, [holdsPasswords]);

  if (make.data) {
    return (
      <Page title={t('cards.title')}>
        <SignInCards cards={make.data.cards} />
      </Page>
    );
  }
  const tooMany = names.length > MAX_NAMES;
  return (
    <Page title={t('accounts.title')} lead={t('accounts.lead')} width="narrow">
      <Panel>
        <Form onSubmit={make.mutate}>
          <TextArea
            label={t('accounts.names')}
            hint={t('accounts.hint', { most: MAX_NAMES })}
            error={tooMany ? t('accounts.tooMany', { most: MAX_NAMES }) : undefined}
            rows={12}
            dir="auto"
            spellCheck={false}
            value={text}
            onChange={setText}
          />
          <ErrorNotice error={make.error} />
          {make.isPending && <Progress label={t('accounts.working')} />}
          <Row>
            <Button type="submit" variant="primary" disabled={!names.length || tooMany} busy={make.isPending}>
              {t('accounts.make', { count: names.length })}
            </Button>
          </Row>
        </Form>
      </Panel>
    </Page>
  );
}
