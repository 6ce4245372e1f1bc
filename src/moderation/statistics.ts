import type { Database } from "../store/database.ts";
import { RESULTS, REVIEW_STATES } from "../transcript/standing.ts";
import { type Filter, matching, type Reader } from "./listing.ts";

type Counts = Readonly<Record<string, number>>;

export interface Statistics {
  readonly questions: number;
  readonly students: number;
  readonly results: Counts;
  readonly reviews: Counts;
  readonly causes: Counts;
  readonly helpful: number;
  readonly costUsd: number;
  readonly tokens: number;
  /** From asking to the first reply. */
  readonly medianMs: number | null;
}

export async function statistics(db: Database, reader: Reader, filter: Filter): Promise<Statistics> {
  const all = matching(db, reader, filter);
  const totals = await all
    .select(({ fn }) => [
      fn.countAll<number>().as("questions"),
      fn.count<number>("asker_id").distinct().as("students"),
      fn.count<number>("ms").as("timed"),
      fn.sum<number | null>("cost_usd").as("costUsd"),
      fn.sum<number | null>("tokens").as("tokens"),
    ])
    .executeTakeFirstOrThrow();
  const countsOf = async (column: "result" | "review", names: readonly string[]): Promise<Counts> => {
    const rows = await all
      .select(({ fn }) => [`${column} as name`, fn.countAll<number>().as("count")])
      .groupBy(column)
      .execute();
    return tally(names, rows);
  };
  const causes = await db
    .selectFrom("reviews")
    .select(({ fn }) => ["cause as name", fn.countAll<number>().as("count")])
    .where("question_id", "in", all.select("summaries.question_id"))
    .groupBy("cause")
    .execute();
  const { helpful } = await db
    .selectFrom("feedback")
    .innerJoin("runs", "runs.id", "feedback.run_id")
    .select(({ fn }) => fn.countAll<number>().as("helpful"))
    .where("kind", "=", "helpful")
    .where("runs.question_id", "in", all.select("summaries.question_id"))
    .executeTakeFirstOrThrow();
  const median = await all
    .select("ms")
    .where("ms", "is not", null)
    .orderBy("ms")
    .limit(1)
    .offset(Math.floor(totals.timed / 2))
    .executeTakeFirst();

  return {
    questions: totals.questions,
    students: totals.students,
    results: await countsOf("result", RESULTS),
    reviews: await countsOf("review", REVIEW_STATES),
    causes: tally(["perception", "reasoning"], causes),
    helpful,
    costUsd: totals.costUsd ?? 0,
    tokens: totals.tokens ?? 0,
    medianMs: median?.ms ?? null,
  };
}

/** As labelled lines of plain text. */
export function statisticsLines(found: Statistics): [label: string, value: string][] {
  const number = (value: number): string => value.toLocaleString("en");
  const listed = (counts: Counts): string =>
    Object.entries(counts)
      .flatMap(([name, count]) => (count > 0 ? `${number(count)} ${name}` : []))
      .join(", ") || "none";
  return [
    [
      "Questions",
      `${number(found.questions)}, from ${number(found.students)} student${found.students === 1 ? "" : "s"}`,
    ],
    ["Results", listed(found.results)],
    ["Review", listed(found.reviews)],
    ["Causes of mistakes", listed(found.causes)],
    ["Marked helpful", number(found.helpful)],
    ["Median time to a reply", found.medianMs === null ? "none" : `${(found.medianMs / 1000).toFixed(1)} s`],
    ["Cost", `$${found.costUsd.toFixed(2)}, ${number(found.tokens)} tokens`],
  ];
}

function tally(names: readonly string[], rows: readonly { name: string | null; count: number }[]): Counts {
  return Object.fromEntries(names.map((name) => [name, rows.find((row) => row.name === name)?.count ?? 0]));
}
