import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { Button } from './Button';
import { Dialog } from './Dialog';

interface Question {
  title: string;
  message?: string;
  /** The verb on the button: "Resign", never "OK". */
  action: string;
  danger?: boolean;
}

const usePending = create<{ question?: Question; answer?: (yes: boolean) => void }>(() => ({}));

/** Asks in a dialog; resolves to whether the person agreed. */
export function confirm(question: Question): Promise<boolean> {
  usePending.getState().answer?.(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      usePending.setState({}, true);
      resolve(yes);
    };
    usePending.setState({ question, answer });
  });
}

export function ConfirmHost() {
  const { t } = useTranslation('ui');
  const { question, answer } = usePending();
  if (!question || !answer) return null;
  return (
    <Dialog
      title={question.title}
      description={question.message}
      onClose={() => answer(false)}
      footer={
        <>
          <Button onClick={() => answer(false)}>{t('cancel')}</Button>
          <Button variant={question.danger ? 'danger' : 'primary'} onClick={() => answer(true)}>
            {question.action}
          </Button>
        </>
      }
    />
  );
}
