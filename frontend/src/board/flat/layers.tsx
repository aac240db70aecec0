/** The SVG layers that the playing board and the static diagram share. */
import { memo } from 'react';
import { UNITS, cornerOf, type Mark } from '../model/marks';
import { FILES, isLight, rowsFacing } from '../model/squares';
import type { Side, SquareColors } from '../types';
import styles from './Flat.module.css';

export interface Layout {
  orientation: Side;
  ranks: number;
}

export const viewBoxOf = (ranks: number): string => `0 0 ${FILES * UNITS} ${ranks * UNITS}`;

export const Squares = memo(function Squares({ orientation, ranks, light, dark }: Layout & SquareColors) {
  const darkSquares = rowsFacing(orientation, ranks).flatMap((row, y) =>
    row.map((square, x) =>
      isLight(square) ? '' : `M${x * UNITS} ${y * UNITS}h${UNITS}v${UNITS}h${-UNITS}z`,
    ),
  );
  return (
    <g shapeRendering="crispEdges">
      <rect width={FILES * UNITS} height={ranks * UNITS} fill={light} />
      <path d={darkSquares.join('')} fill={dark} />
    </g>
  );
});

export const Coordinates = memo(function Coordinates({
  orientation,
  ranks,
  light,
  dark,
}: Layout & SquareColors) {
  const rows = rowsFacing(orientation, ranks);
  const ink = (square: string): string =>
    isLight(square) ? `color-mix(in srgb, ${dark} 70%, black)` : `color-mix(in srgb, ${light} 50%, white)`;
  return (
    <g className={styles.coordinates} data-coordinates>
      {rows[ranks - 1].map((square, x) => (
        <text
          key={square}
          x={(x + 1) * UNITS - 5}
          y={ranks * UNITS - 6}
          textAnchor="end"
          style={{ fill: ink(square) }}
        >
          {square[0]}
        </text>
      ))}
      {ranks > 1 &&
        rows.map(([square], y) => (
          <text key={square[1]} x={5} y={y * UNITS + 19} style={{ fill: ink(square) }}>
            {square[1]}
          </text>
        ))}
    </g>
  );
});

export function Marks({ marks, orientation, ranks }: Layout & { marks: readonly Mark[] }) {
  const turn =
    orientation === 'black' ? `rotate(180 ${(FILES * UNITS) / 2} ${(ranks * UNITS) / 2})` : undefined;
  return (
    <g transform={turn}>
      {marks.map(({ kind, square, path, fill = 'none', stroke, width, dash }, index) => {
        const { x, y } = cornerOf(square, ranks);
        return (
          <path
            key={index}
            data-mark={`${kind} ${square}`}
            transform={`translate(${x} ${y})`}
            d={path}
            {...{ fill, stroke }}
            strokeWidth={width}
            strokeDasharray={dash?.join(' ')}
          />
        );
      })}
    </g>
  );
}
