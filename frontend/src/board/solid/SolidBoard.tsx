/** The 3D view's entry, and the only way into three.js: nothing here is fetched until a board asks for 3D. */
import { Canvas } from '@react-three/fiber';
import { Component, memo, useEffect, useState, type ReactNode } from 'react';
import { NeutralToneMapping } from 'three';
import { create } from 'zustand';
import { boardSettings } from '../settings';
import { makeAssets, type Assets } from './assets';
import type { SolidBoardProps } from './props';
import { DETAILS, LOWER, type Level } from './quality';
import { Scene } from './Scene';
import { useSiteSet } from './useSiteSet';

/** The share of the view's own loading that comes before its shaders. */
const MODELLED = 0.7;
const RENDERER = { antialias: true, toneMapping: NeutralToneMapping, toneMappingExposure: 1 };
/** Measured by layout, so that a page's entrance animation does not change the canvas's size. */
const MEASURING = { scroll: false, offsetSize: true };

/** What this device has proved able to draw. It is kept for the tab, so that each board need not find out again. */
const useAutomaticLevel = create<Level>(() => 'high');
const stepDown = (): void => useAutomaticLevel.setState((level) => LOWER[level], true);
const stay = (): void => undefined;

class Guard extends Component<{ onError: () => void; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };
  static getDerivedStateFromError = () => ({ failed: true });
  override componentDidCatch = () => this.props.onError();
  override render = () => (this.state.failed ? null : this.props.children);
}

export const SolidBoard = memo(function SolidBoard(props: SolidBoardProps) {
  const { onProgress, onFailure } = props;
  const [assets, setAssets] = useState<Assets>();
  const siteSet = useSiteSet(props.onNotice);
  const finish = boardSettings.finish.useValue();
  const quality = boardSettings.quality.useValue();
  const automatic = useAutomaticLevel();
  const level = quality === 'auto' ? automatic : quality;
  const detail = DETAILS[level];

  useEffect(() => {
    let current = true;
    makeAssets((share) => current && onProgress(share * MODELLED)).then(
      setAssets,
      () => current && onFailure('unsupported'),
    );
    return () => {
      current = false;
    };
  }, [onProgress, onFailure]);

  if (!assets || siteSet === undefined) return null;
  return (
    <Guard onError={() => onFailure('unsupported')}>
      <Canvas
        frameloop="demand"
        shadows="percentage"
        dpr={detail.pixelRatio}
        gl={RENDERER}
        resize={MEASURING}
        data-detail={level}
      >
        <Scene
          {...props}
          {...{ assets, siteSet, finish, detail }}
          onTooSlow={quality === 'auto' ? stepDown : stay}
        />
      </Canvas>
    </Guard>
  );
});
