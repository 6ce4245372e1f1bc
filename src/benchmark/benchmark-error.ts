/** A request or a data set that cannot be run. The message is for the person who asked, and names the fix. */
export class BenchmarkError extends Error {
  override readonly name = "BenchmarkError";
}
