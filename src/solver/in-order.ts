/** The results of calls that run side by side, each as soon as it and all before it are in. */
export async function* inOrder<Result>(calls: readonly Promise<Result>[]): AsyncGenerator<Result> {
  // A later call can fail while an earlier one is awaited, which Node would take for an unhandled rejection.
  for (const call of calls) call.catch(() => undefined);
  for (const call of calls) yield await call;
}
