/** The marks and arrows, painted on one transparent sheet that lies on the squares. */
import { useLayoutEffect, useMemo } from 'react';
import { marksOf } from '../model/marks';
import { FILES } from '../model/squares';
import { useDisposed, useRedraw } from './hooks';
import { MARK_PIXELS, paintMarks, paintedTexture } from './paint';
import type { SolidBoardProps } from './props';

export function MarkSheet(
  props: Pick<SolidBoardProps, 'model' | 'markOptions' | 'arrows'> & { ranks: number },
) {
  const { model, markOptions, arrows, ranks } = props;
  const sheet = useDisposed(useMemo(() => paintedTexture(FILES * MARK_PIXELS, ranks * MARK_PIXELS), [ranks]));
  const redraw = useRedraw();

  useLayoutEffect(() => {
    let painted = '';
    const paint = (): void => {
      const marks = [...marksOf(model.state, markOptions), ...arrows];
      const wanted = JSON.stringify(marks);
      if (wanted === painted) return;
      painted = wanted;
      paintMarks(sheet.image, marks, ranks);
      sheet.needsUpdate = true;
      redraw();
    };
    paint();
    return model.store.subscribe(paint);
  }, [model, markOptions, arrows, ranks, sheet, redraw]);

  return (
    <mesh rotation-x={-Math.PI / 2} position-y={0.003}>
      <planeGeometry args={[FILES, ranks]} />
      <meshBasicMaterial map={sheet} transparent depthWrite={false} toneMapped={false} />
    </mesh>
  );
}
