import { dearest, replaced } from "./listed-model.ts";
import { type Model, ModelError, type ModelReply, type ModelRequest } from "./model.ts";
import { isEndpointFault, type Rest } from "./rest.ts";

export interface Candidate {
  readonly model: Model;
  /** Its endpoint's. */
  readonly rest: Rest;
}

/** A model whose endpoint is rested when it keeps failing, while any stand-ins answer for it. */
export function withTakeOver(chosen: Candidate, standIns: readonly Candidate[]): Model {
  const candidates = [chosen, ...standIns];

  async function complete(request: ModelRequest, signal?: AbortSignal): Promise<ModelReply> {
    let failure: ModelError | undefined;
    const failedNow = new Set<Rest>();
    for (const candidate of candidates) {
      if (failedNow.has(candidate.rest) || candidate.rest.admit()) continue;
      try {
        const reply = await noting(candidate, request, signal);
        if (candidate === chosen) return reply;
        return replaced(reply, chosen.model.name, failure?.fault === "model-gone" ? "gone" : "failing");
      } catch (error) {
        if (!(error instanceof ModelError)) throw error;
        if (isEndpointFault(error)) failedNow.add(candidate.rest);
        if (candidate !== chosen) continue;
        // A request that one model declines or has no room for is not shopped around.
        if (!isEndpointFault(error) && error.fault !== "model-gone") throw error;
        failure = error;
      }
    }
    if (failure) throw failure;
    await chosen.rest.sitOut(signal);
    return noting(chosen, request, signal);
  }

  return {
    get name(): string {
      return chosen.model.name;
    },
    estimate: (request) => dearest(candidates.map(({ model }) => model.estimate(request))),
    complete,
  };
}

async function noting({ model, rest }: Candidate, request: ModelRequest, signal?: AbortSignal): Promise<ModelReply> {
  try {
    const reply = await model.complete(request, signal);
    rest.succeeded();
    return reply;
  } catch (error) {
    if (error instanceof ModelError) rest.failed(error);
    throw error;
  }
}
