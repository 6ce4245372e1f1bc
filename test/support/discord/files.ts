import { createHmac } from "node:crypto";
import type { Attachment, Channel } from "./model.ts";
import type { State } from "./state.ts";
import type { Json } from "./wire.ts";

export interface FileInput {
  name: string;
  bytes: Uint8Array | string;
  /** Guessed from the name when absent; null leaves it out, as Discord sometimes does. */
  contentType?: string | null;
  description?: string;
}

const CONTENT_TYPES: Record<string, string> = {
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
  avif: "image/avif",
  heic: "image/heic",
  pdf: "application/pdf",
  json: "application/json",
  csv: "text/csv",
  html: "text/html",
  md: "text/markdown",
  txt: "text/plain",
};

export function storeFile(state: State, channel: Channel, file: FileInput, ephemeral = false): Attachment {
  const id = state.clock.nextId();
  const { name, bytes, description } = file;
  const guessed = CONTENT_TYPES[name.slice(name.lastIndexOf(".") + 1).toLowerCase()];
  const attachment: Attachment = {
    id,
    name,
    // A view, not a copy: a load test posts one large photo hundreds of times.
    bytes: typeof bytes === "string" ? Buffer.from(bytes) : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
    contentType: file.contentType === null ? undefined : (file.contentType ?? guessed),
    description,
    path: `/${ephemeral ? "ephemeral-" : ""}attachments/${channel.id}/${id}/${encodeURIComponent(name)}`,
  };
  state.files.set(attachment.path, attachment);
  return attachment;
}

function signature(path: string, expiry: string): string {
  return createHmac("sha256", "local").update(`${path}?${expiry}`).digest("hex");
}

/** A freshly signed link, as every fetch of a message gives. */
export function linkTo(state: State, file: Attachment): string {
  const now = state.clock.now();
  const [issued, expiry = ""] = [now, now + state.settings.linkLifeMs].map((ms) => Math.floor(ms / 1000).toString(16));
  return `${state.origin}${file.path}?ex=${expiry}&is=${issued}&hm=${signature(file.path, expiry)}&`;
}

/** The file behind a link, unless the link is unsigned or expired or the file is gone. */
export function fileAt(state: State, url: URL): Attachment | undefined {
  const expiry = url.searchParams.get("ex") ?? "";
  const signed = url.searchParams.get("hm") === signature(url.pathname, expiry);
  return signed && Number.parseInt(expiry, 16) * 1000 > state.clock.now() ? state.files.get(url.pathname) : undefined;
}

export function attachmentPayload(state: State, file: Attachment): Json {
  const url = linkTo(state, file);
  return {
    id: file.id,
    filename: file.name,
    size: file.bytes.length,
    url,
    proxy_url: url,
    content_type: file.contentType,
    description: file.description,
  };
}
