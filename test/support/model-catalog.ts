import Keyv from "keyv";
import { expect, onTestFinished } from "vitest";
import type { z } from "zod";
import { type Catalog, type CatalogOptions, createCatalog } from "../../src/models/catalog.ts";
import { modelConfigSchema } from "../../src/models/config.ts";
import { type Model, ModelError, type ModelRequest } from "../../src/models/model.ts";
import { modelSettingsSchema } from "../../src/models/settings.ts";
import { type ModelServer, type ModelServerOptions, startModelServer } from "./model-server.ts";

export const REQUEST: ModelRequest = { prompt: "What is written at B?", temperature: 0.2, maxTokens: 128 };

type Env = Readonly<Record<string, string>>;
type Extras = Partial<Pick<CatalogOptions, "memory" | "slots">> & { config?: z.input<typeof modelConfigSchema> };

/** A scripted server that lasts for the running test, and fails it over any call too many or too few. */
export async function serve(options: ModelServerOptions = {}): Promise<ModelServer> {
  const server = await startModelServer(options);
  onTestFinished(async () => {
    await server.close();
    server.assertDone();
  });
  return server;
}

/** A catalog for the running test, which does not wait between tries. */
export function openCatalog(env: Env, { config = {}, ...extras }: Extras = {}): Catalog & { warnings: string[] } {
  const warnings: string[] = [];
  const catalog = createCatalog({
    settings: modelSettingsSchema.parse({ MODEL_RETRY_SECONDS: "0", MODEL_REST_SECONDS: "0", ...env }),
    config: modelConfigSchema.parse(config),
    memory: new Keyv(),
    warn: (message) => warnings.push(message),
    env,
    ...extras,
  });
  onTestFinished(catalog.close);
  return { ...catalog, warnings };
}

/** One scripted server as the `qwen` endpoint, and its VQA model. */
export async function scripted(
  options: ModelServerOptions,
  env: Env = {},
  extras: Extras = {},
): Promise<{ server: ModelServer; catalog: ReturnType<typeof openCatalog>; model: Model }> {
  const server = await serve(options);
  const catalog = openCatalog({ QWEN_BASE_URL: server.url, ...env }, extras);
  return { server, catalog, model: catalog.get().vqa };
}

export async function failure(call: Promise<unknown>): Promise<ModelError> {
  const outcome = await call.catch((error: unknown) => error);
  expect(outcome).toBeInstanceOf(ModelError);
  return outcome as ModelError;
}
