import { useEffect } from 'react';
import type { SolidBoardProps } from './props';

export function SolidBoard({ onFailure }: SolidBoardProps) {
  useEffect(() => onFailure('unsupported'), [onFailure]);
  return null;
}
