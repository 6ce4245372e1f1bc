// Usage: npm run bench:grading -- [FOLDER] [--disagreements]
import { parseArgs } from "node:util";
import { gradeByRules } from "../src/benchmark/grading/rules.ts";
import { realReplies } from "../test/support/replies.ts";

const { values, positionals } = parseArgs({ options: { disagreements: { type: "boolean" } }, allowPositionals: true });
const replies = realReplies(positionals[0]);

const start = performance.now();
const graded = replies.map((reply) => ({ ...reply, ...gradeByRules(reply) }));
const elapsed = performance.now() - start;

const choice = graded.filter(({ question_type }) => question_type === "multi-choice");
const otherLetter = choice.filter(({ extracted, upstream_extracted }) => extracted !== upstream_extracted);
const free = graded.filter(({ question_type }) => question_type === "free-form");
const settled = free.filter(({ correct }) => correct !== null);
const otherGrade = settled.filter(({ correct, upstream_judge }) => correct !== (upstream_judge === "yes"));

function share(part: number, whole: number): string {
  return `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
}

console.log(`Multiple choice, same letter as upstream: ${share(choice.length - otherLetter.length, choice.length)}`);
console.log(`Free-form, settled by the rules: ${share(settled.length, free.length)}`);
console.log(`Of those, same grade as the upstream judge: ${share(settled.length - otherGrade.length, settled.length)}`);
console.log(`Time: ${(elapsed / graded.length).toFixed(2)} ms a reply`);

if (values.disagreements) {
  for (const { model, id, answer, extracted, correct, upstream_extracted, upstream_judge } of [
    ...otherLetter,
    ...otherGrade,
  ]) {
    console.log(
      JSON.stringify({ model, id, answer, extracted, correct, upstream: upstream_judge ?? upstream_extracted }),
    );
  }
}
