/** WCAG contrast of `#rrggbb` colours. */

const WEIGHTS = [0.2126, 0.7152, 0.0722];

function luminance(color: string): number {
  return WEIGHTS.reduce((sum, weight, i) => {
    const value = parseInt(color.slice(1 + 2 * i, 3 + 2 * i), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}

/** From 1, for equals, to 21. */
export function contrast(a: string, b: string): number {
  const [one, other] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(one / other, other / one);
}
