import { z } from "zod";

const lines = z.array(z.string()).default([]);

/** What the checker may see of a Geometry3K record. Its choices and its key are not here, so they cannot be read. */
export const annotationSchema = z.object({
  id: z.union([z.string(), z.number()]).optional(),
  diagram_logic_form: z.array(z.string()),
  dissolved_text_logic_form: z.array(z.string()).optional(),
  text_logic_form: lines,
  point_positions: z.record(z.string(), z.array(z.number())).nullish(),
  line_instances: lines,
  circle_instances: lines,
});

export type Annotation = z.input<typeof annotationSchema>;
