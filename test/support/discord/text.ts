import type { Contents } from "./model.ts";
import { type Component, type Embed, flatten } from "./wire.ts";

export function embedLines(embed: Embed): string[] {
  const fields = (embed.fields ?? []).flatMap((field) => [field.name, field.value]);
  return [embed.author?.name, embed.title, embed.description, ...fields, embed.footer?.text].flatMap(
    (line) => line || [],
  );
}

export function componentLines(components: readonly Component[]): string[] {
  return flatten(components)
    .flatMap((each) => [
      each.content,
      each.label,
      each.description,
      each.placeholder,
      each.value,
      each.url,
      ...(each.options ?? []).flatMap((option) => [option.label, option.description]),
      ...(each.items ?? []).map((item) => item.description),
    ])
    .flatMap((line) => line || []);
}

/** Every word of a message that a reader could see: content, embeds, labels, file names and alt text. */
export function textOf(message: Contents | undefined): string {
  if (!message) return "";
  const files = message.files.flatMap((file) => [file.name, file.description]);
  return [message.content, ...message.embeds.flatMap(embedLines), ...componentLines(message.components), ...files]
    .filter((line) => line)
    .join("\n");
}

/** A message's buttons and selects. */
export function controlsOf(message: Contents | undefined): Component[] {
  return flatten(message?.components ?? []).filter((each) => each.custom_id ?? each.url);
}
