import type { Drawing } from "./drawing.ts";

type Triple = readonly [string, string, string];

/** The points in order, if the triples fix one order and all agree with it. */
function order(points: readonly string[], triples: readonly Triple[]): string[] | null {
  const [end, ...otherEnds] = points.filter((p) => triples.every(([, middle]) => middle !== p));
  if (!end || otherEnds.length !== 1) return null;
  const before = (p: string): number =>
    new Set(triples.filter(([a, , b]) => (a === end && b === p) || (a === p && b === end)).map(([, middle]) => middle))
      .size;
  const rest = points.filter((p) => p !== end).sort((p, q) => before(p) - before(q));
  const chain = [end, ...rest];
  const agrees = (triple: Triple): boolean => {
    const [a = 0, middle = 0, b = 0] = triple.map((p) => chain.indexOf(p));
    return (a - middle) * (b - middle) < 0;
  };
  return rest.every((p, i) => before(p) === i) && triples.every(agrees) ? chain : null;
}

/** An annotation lists every three points of a line. This says each line once, where its order is clear. */
export function chainFacts({ betweens }: Drawing): string[] {
  let lines: { points: Set<string>; triples: Triple[] }[] = [];
  for (const triple of betweens.filter((points) => new Set(points).size === 3)) {
    const same = lines.filter(({ points }) => triple.filter((p) => points.has(p)).length >= 2);
    const triples = [...same.flatMap((line) => line.triples), triple];
    lines = [...lines.filter((line) => !same.includes(line)), { points: new Set(triples.flat()), triples }];
  }
  return lines.flatMap(({ points, triples }) => {
    const chain = points.size > 3 ? order([...points], triples) : null;
    return chain ? [`${chain.join(", ")} are collinear in order`] : triples.map(([a, p, b]) => `${p} on ${a}${b}`);
  });
}
