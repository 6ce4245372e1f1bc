import type { Annotation } from "../../../src/benchmark/geometry3k/record.ts";
import { translateRecord } from "../../../src/benchmark/geometry3k/translate.ts";
import { check } from "../../../src/geometry/index.ts";

export const length = (ends: string, value: string | number): string =>
  `Equals(LengthOf(Line(${[...ends]})), ${value})`;
export const angle = (points: string, value: string | number): string =>
  `Equals(MeasureOf(Angle(${[...points]})), ${value})`;
export const onCircle = (points: string): string[] =>
  [...points].map((p) => `PointLiesOnCircle(${p}, Circle(O, radius_0_0))`);

export function translate(question: string[], diagram: string[], more: Partial<Annotation> = {}) {
  return translateRecord({ dissolved_text_logic_form: question, diagram_logic_form: diagram, ...more });
}

export function answer(...given: Parameters<typeof translate>): number | string {
  const { verdict } = check(translate(...given));
  return verdict.kind === "determined" ? Number(verdict.value.toFixed(3)) : verdict.kind;
}
