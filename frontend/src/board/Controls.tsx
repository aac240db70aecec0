/** The row under the board: typed moves and commands, the view, the camera and the settings. */
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Button, IconButton } from '../ui';
import { announce } from './announce';
import styles from './Board.module.css';
import type { BoardModel } from './model/boardModel';
import { SettingsDialog } from './SettingsDialog';
import { describeMove } from './speech';

const LONGEST_TEXT = 40;
const RESET_CAMERA = { path: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9.5 9.5h5v5h-5z' };

interface ControlsProps {
  model: BoardModel;
  /** Takes a move or a command; returns whether it was understood. */
  onText: (text: string) => boolean;
  solid: boolean;
  onSwitchView?: () => void;
  onResetCamera?: () => void;
  onFlip?: () => void;
}

function MoveBox({ onText }: Pick<ControlsProps, 'onText'>) {
  const { t } = useTranslation('board');
  const [text, setText] = useState('');
  return (
    <input
      className={styles.typed}
      aria-label={t('typed.label')}
      placeholder={t('typed.placeholder')}
      value={text}
      maxLength={LONGEST_TEXT}
      dir={text ? 'auto' : undefined}
      autoCapitalize="off"
      autoComplete="off"
      autoCorrect="off"
      spellCheck={false}
      enterKeyHint="go"
      onChange={(event) => setText(event.target.value)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
        event.preventDefault();
        if (!text.trim()) return;
        if (onText(text)) setText('');
        else event.currentTarget.select();
      }}
    />
  );
}

export function Controls({ model, onText, solid, onSwitchView, onResetCamera, onFlip }: ControlsProps) {
  const { t } = useTranslation('board');
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <div className={styles.controls}>
      <MoveBox onText={onText} />
      {onResetCamera && <IconButton icon={RESET_CAMERA} label={t('resetCamera')} onClick={onResetCamera} />}
      {onFlip && <IconButton icon="flip" label={t('flip')} onClick={onFlip} />}
      {onSwitchView && (
        <Button
          variant="quiet"
          icon={solid ? 'board' : 'cube'}
          aria-label={t(solid ? 'show2d' : 'show3d')}
          onClick={onSwitchView}
        >
          {t(solid ? 'settings.views.2d' : 'settings.views.3d')}
        </Button>
      )}
      <IconButton icon="settings" label={t('settings.title')} onClick={() => setSettingsOpen(true)} />
      <Confirmation model={model} />
      <SettingsDialog open={settingsOpen} onOpenChange={setSettingsOpen} />
    </div>
  );
}

/** Covers the row while a move waits to be confirmed, and borrows the focus so that Enter plays it. */
function Confirmation({ model }: { model: BoardModel }) {
  const { t } = useTranslation('board');
  const move = useStore(model.store, (state) => state.unconfirmed);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!move) return;
    const opener = document.activeElement;
    announce(describeMove(move));
    button.current?.focus({ preventScroll: true });
    return () => (opener instanceof HTMLElement ? opener.focus({ preventScroll: true }) : undefined);
  }, [move]);
  if (!move) return null;
  return (
    <div className={styles.confirmation}>
      <Button onClick={() => model.cancel()}>{t('confirm.cancel')}</Button>
      <Button ref={button} variant="primary" icon="check" onClick={() => model.confirm()}>
        {t('confirm.play')} <span className="notation">{move.san}</span>
      </Button>
    </div>
  );
}
