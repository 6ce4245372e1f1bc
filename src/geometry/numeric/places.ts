/** A point whose coordinates are known numbers. */
export type Place = readonly [number, number];

export const turnOf = (a: Place, b: Place, c: Place): number =>
  (a[0] - b[0]) * (c[1] - b[1]) - (a[1] - b[1]) * (c[0] - b[0]);
export const apart = (a: Place, b: Place): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const heading = (from: Place, to: Place): number => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** The sine of the corner at the middle place, or its cosine if the three are on a straight line. */
export function senseOf([a, b, c]: readonly [Place, Place, Place], straight: boolean): number {
  const product = straight ? (a[0] - b[0]) * (c[0] - b[0]) + (a[1] - b[1]) * (c[1] - b[1]) : turnOf(a, b, c);
  return product / (apart(a, b) * apart(c, b) + 1e-300);
}
