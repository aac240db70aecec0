import * as Radix from '@radix-ui/react-dialog';
import clsx from 'clsx';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './Button';
import styles from './Dialog.module.css';

interface DialogProps {
  /** Leave it out to show the dialog for as long as it is mounted. */
  open?: boolean;
  onClose: () => void;
  title: string;
  description?: ReactNode;
  /** Buttons, the main one last. */
  footer?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

/** A modal that takes the focus and gives it back; a sheet from the bottom on a phone. */
export function Dialog({ open = true, onClose, title, description, footer, wide, children }: DialogProps) {
  const { t } = useTranslation('ui');
  const opener = useRef<Element | null>(null);
  return (
    <Radix.Root open={open} onOpenChange={(next) => next || onClose()}>
      <Radix.Portal>
        <Radix.Overlay className={styles.scrim}>
          <Radix.Content
            className={clsx(styles.dialog, wide && styles.wide)}
            {...(description ? {} : { 'aria-describedby': undefined })}
            onOpenAutoFocus={() => (opener.current = document.activeElement)}
            onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
          >
            <Radix.Title className={styles.title}>{title}</Radix.Title>
            <div className={styles.body}>
              {description && <Radix.Description className="muted">{description}</Radix.Description>}
              {children}
            </div>
            {footer && <div className={styles.footer}>{footer}</div>}
            <IconButton className={styles.close} icon="close" label={t('close')} onClick={onClose} />
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
