import { FEATURES } from '../app/features';
import type { Variant } from './types';

export const VARIANTS = FEATURES.flatMap((feature) => feature.variants ?? []).sort(
  (a, b) => a.order - b.order,
);

export function variantOf(id: string): Variant {
  return VARIANTS.find((variant) => variant.id === id) ?? VARIANTS[0];
}
