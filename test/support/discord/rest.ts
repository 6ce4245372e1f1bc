import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Failure, FaultTarget } from "./faults.ts";
import { fileAt } from "./files.ts";
import type { LoggedRequest } from "./model.ts";
import { checkAgainstOpenApi } from "./openapi.ts";
import { type Answer, createRateLimiter, tooManyRequests } from "./rate-limits.ts";
import { Refusal } from "./refusal.ts";
import type { Call } from "./routes/route.ts";
import { type Match, matchRoute } from "./routes/table.ts";
import type { State } from "./state.ts";
import type { Upload } from "./wire.ts";

const MAX_REQUEST_BYTES = 25 * 2 ** 20;
const BAD_GATEWAY: Answer = { status: 502, body: { message: "502: Bad Gateway", code: 0 } };

export interface Disruptions {
  nextFailure(request: FaultTarget): Failure | undefined;
  dropGateway(): void;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(50109, "the body is not JSON");
  }
}

async function parseBody(request: IncomingMessage, bytes: Buffer): Promise<Pick<Call, "body" | "uploads">> {
  const type = request.headers["content-type"] ?? "";
  if (bytes.length > MAX_REQUEST_BYTES) throw new Refusal(40005, `the request has ${bytes.length} bytes`);
  if (bytes.length === 0) return { body: undefined, uploads: [] };
  if (!type.startsWith("multipart/")) return { body: parseJson(bytes.toString()), uploads: [] };
  const uploads: Upload[] = [];
  let body: unknown = {};
  for (const [key, part] of await new Response(bytes, { headers: { "content-type": type } }).formData()) {
    if (typeof part !== "string") {
      uploads.push({ index: key.replace(/\D/g, ""), name: part.name, bytes: Buffer.from(await part.arrayBuffer()) });
    } else if (key === "payload_json") body = parseJson(part);
  }
  return { body, uploads };
}

/** The answer of a failure that keeps the request from being carried out. */
function answerInstead(failure: Failure | undefined): Answer | undefined {
  if (failure?.kind === "refuse") throw new Refusal(failure.code);
  if (failure?.kind === "serverError") return { ...BAD_GATEWAY, status: failure.status ?? BAD_GATEWAY.status };
  if (failure?.kind !== "rateLimit") return undefined;
  return tooManyRequests(failure.retryAfterMs ?? 100, failure.global ? "global" : "user");
}

function write(response: ServerResponse, { status, headers, body }: Answer): void {
  const bytes = body === undefined || Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body));
  const described = bytes && { "content-type": "application/json", "content-length": bytes.length };
  response.writeHead(status, { ...described, ...headers }).end(bytes);
}

/** Serves the REST API under /api/v10, and the attachment CDN beside it. */
export function restListener(state: State, disruptions: Disruptions): RequestListener {
  const limiter = createRateLimiter(state.clock);
  // A client is right to repeat a callback whose answer was lost, though Discord then says it came twice.
  const answersLost = new Set<string>();

  function download(url: URL): Answer {
    const file = fileAt(state, url);
    const type = file ? (file.contentType ?? "application/octet-stream") : "text/plain";
    const body = file?.bytes ?? Buffer.from("This content is no longer available.");
    return { status: file ? 200 : 404, headers: { "content-type": type }, body };
  }

  function refused(log: LoggedRequest, error: unknown): Answer {
    const { method, path } = log;
    if (!(error instanceof Refusal)) {
      state.violations.push({ method, path, problem: `the local Discord could not read this: ${String(error)}` });
      return { status: 400, body: { message: String(error), code: 0 } };
    }
    const { status, code, message, problem } = error;
    log.code = code;
    if (problem && !(code === 40060 && answersLost.has(path))) state.violations.push({ method, path, problem });
    return { status, body: { message, code } };
  }

  function carryOut(match: Match, call: Call, log: LoggedRequest): Answer {
    const { headers, refusal } = state.settings.rateLimits ? limiter(match, call.body) : { headers: {} };
    if (refusal) return { ...refusal, headers: { ...headers, ...refusal.headers } };
    try {
      if (state.settings.openapi) checkAgainstOpenApi(match.route.method, match.route.path, call.body);
      const body = match.route.handle(call);
      return { status: body === undefined ? 204 : 200, headers, body };
    } catch (error) {
      return { ...refused(log, error), headers };
    }
  }

  async function withFailure(
    log: LoggedRequest,
    target: FaultTarget,
    run: () => Answer,
  ): Promise<Answer | "hang" | "reset"> {
    const failure = disruptions.nextFailure(target);
    log.route = target.route;
    log.fault = failure?.kind;
    if (failure?.kind === "reset") return "reset";
    if (failure?.kind === "gatewayDrop") disruptions.dropGateway();
    if (failure?.kind === "delay") await sleep(failure.ms, undefined, { ref: false });
    const answer = answerInstead(failure) ?? run();
    if (!failure?.kind.startsWith("acceptThen")) return answer;
    answersLost.add(log.path);
    if (failure.kind === "acceptThenError") return BAD_GATEWAY;
    return failure.kind === "acceptThenHang" ? "hang" : "reset";
  }

  async function answerTo(request: IncomingMessage, log: LoggedRequest, url: URL): Promise<Answer | "hang" | "reset"> {
    const { method, path } = log;
    // A client that was killed in the middle of an upload has asked for nothing.
    const bytes = await buffer(request).catch(() => undefined);
    if (!bytes) return "reset";
    if (/^\/(ephemeral-)?attachments\//.test(path)) {
      return withFailure(log, { route: "download", channelId: path.split("/")[2], body: undefined }, () =>
        download(url),
      );
    }
    const match = matchRoute(method, path);
    if (!match) {
      state.violations.push({ method, path, problem: "the local Discord has no such route" });
      return { status: 404, body: { message: "404: Not Found", code: 0 } };
    }
    const { name: route, params } = match;
    log.route = route;
    if (match.needsBotToken && request.headers.authorization !== `Bot ${state.settings.token}`) {
      return { status: 401, body: { message: "401: Unauthorized", code: 0 } };
    }
    const { body, uploads } = await parseBody(request, bytes);
    return withFailure(log, { route, channelId: params.channel_id, body }, () => {
      const at = log.fault === "delay" ? state.clock.now() : log.at;
      return carryOut(match, { state, at, params, query: url.searchParams, body, uploads }, log);
    });
  }

  return async (request, response) => {
    const url = new URL(request.url ?? "/", state.origin);
    const path = url.pathname.replaceAll("%40", "@");
    const log: LoggedRequest = { at: state.clock.now(), method: request.method ?? "GET", path };
    state.requests.push(log);
    const answer = await answerTo(request, log, url).catch((error: unknown) => refused(log, error));
    if (answer === "reset") request.socket.resetAndDestroy();
    else if (answer !== "hang") {
      log.status = answer.status;
      write(response, answer);
    }
  };
}
