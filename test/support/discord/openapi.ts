import { existsSync, readFileSync } from "node:fs";
import { Ajv2020, type ValidateFunction } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { sharedPath } from "../shared.ts";
import { Refusal } from "./refusal.ts";
import type { Json } from "./wire.ts";

interface Document {
  paths: Record<string, Record<string, { requestBody?: { content: Record<string, { schema: Json }> } }>>;
  components: { schemas: Json };
}

const DOCUMENT_PATH = sharedPath("reference/discord-openapi.json");
const hasDocument = existsSync(DOCUMENT_PATH);

// The document gives one union for all callbacks; its branches compile sooner and say better what is wrong.
const CALLBACK_SCHEMAS: Record<number, string> = {
  4: "CreateMessageInteractionCallbackRequest",
  5: "CreateMessageInteractionCallbackRequest",
  6: "UpdateMessageInteractionCallbackRequest",
  7: "UpdateMessageInteractionCallbackRequest",
  8: "ApplicationCommandAutocompleteCallbackRequest",
  9: "ModalInteractionCallbackRequest",
};

let loaded: { document: Document; ajv: Ajv2020 } | undefined;
const validators = new Map<string, ValidateFunction | undefined>();

function load(): { document: Document; ajv: Ajv2020 } {
  const text = readFileSync(DOCUMENT_PATH, "utf8").replaceAll('"#/components/schemas/', '"discord#/$defs/');
  const document: Document = JSON.parse(text);
  const ajv = new Ajv2020({
    strict: false,
    meta: false,
    validateSchema: false,
    inlineRefs: false,
    logger: false,
    code: { optimize: false },
  });
  formats.default(ajv, ["date-time", "uri"]);
  ajv.addSchema({ $id: "discord", $defs: document.components.schemas });
  return { document, ajv };
}

function validatorFor(method: string, template: string, branch: string | undefined): ValidateFunction | undefined {
  const key = branch ?? `${method} ${template}`;
  if (!validators.has(key)) {
    loaded ??= load();
    const operation = loaded.document.paths[template]?.[method.toLowerCase()];
    if (!operation) throw new Error(`Discord's OpenAPI document has no ${method} ${template}`);
    const schema = branch
      ? { $ref: `discord#/$defs/${branch}` }
      : operation.requestBody?.content["application/json"]?.schema;
    validators.set(key, schema && loaded.ajv.compile(schema));
  }
  return validators.get(key);
}

/** Discord's documentation asks for a string here, its OpenAPI document for a number; both are accepted. */
function withNumericPermissions(command: Json): Json {
  const permissions = command.default_member_permissions;
  return typeof permissions === "string" ? { ...command, default_member_permissions: Number(permissions) } : command;
}

/** Refuses a body that Discord's OpenAPI document does not allow. Does nothing where the document is absent. */
export function checkAgainstOpenApi(method: string, template: string, body: unknown): void {
  if (!hasDocument || body === undefined) return;
  const branch = template.endsWith("/callback") ? CALLBACK_SCHEMAS[Number((body as Json).type)] : undefined;
  const validate = validatorFor(method, template, branch);
  if (!validate || validate(Array.isArray(body) ? body.map(withNumericPermissions) : body)) return;
  // Every branch of a union reports an error; the deepest is nearest to the cause.
  const depth = (path: string): number => path.split("/").length;
  const errors = (validate.errors ?? []).toSorted((a, b) => depth(b.instancePath) - depth(a.instancePath));
  const lines = new Set(errors.map((error) => `${error.instancePath || "body"} ${error.message}`));
  throw new Refusal(50035, `by the OpenAPI document, ${[...lines].slice(0, 4).join("; ")}`);
}

/** Compiles the largest schema ahead of an interaction, so that doing so is not charged to the bot's 3 s. */
export function prepareForCallback(): void {
  if (hasDocument)
    validatorFor("POST", "/interactions/{interaction_id}/{interaction_token}/callback", CALLBACK_SCHEMAS[4]);
}
