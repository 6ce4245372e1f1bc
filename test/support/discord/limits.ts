// The limits of Discord's documentation. Its OpenAPI document is looser, and has no totals across fields.

import type { Contents } from "./model.ts";
import { demand, Refusal } from "./refusal.ts";
import {
  type AllowedMentions,
  COMMAND,
  COMPONENT,
  type CommandDefinition,
  type Component,
  type Embed,
  FLAGS,
  flatten,
  type Modal,
  OPTION,
  type OptionDefinition,
} from "./wire.ts";

/** Checks a text's length in code points, and returns it. */
export function checkLength(what: string, text: string | null | undefined, max: number, min = 0): number {
  demand(typeof (text ?? "") === "string", `${what} must be a string`);
  const { length } = [...(text ?? "")];
  demand(length >= min && length <= max, `${what} has ${length} characters; it must have ${min} to ${max}`);
  return length;
}

export function checkCount(what: string, list: readonly unknown[] | null | undefined, max: number, min = 0): void {
  const count = list?.length ?? 0;
  demand(count >= min && count <= max, `there are ${count} ${what}; there must be ${min} to ${max}`);
}

function checkUnique(what: string, names: readonly string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  demand(repeated === undefined, `${what} "${repeated}" appears twice`);
}

function checkEmbed(embed: Embed): number {
  checkCount("embed fields", embed.fields, 25);
  let total =
    checkLength("embed title", embed.title, 256) +
    checkLength("embed description", embed.description, 4096) +
    checkLength("embed footer", embed.footer?.text, 2048) +
    checkLength("embed author", embed.author?.name, 256);
  for (const { name, value } of embed.fields ?? []) {
    total += checkLength("embed field name", name, 256) + checkLength("embed field value", value, 1024);
  }
  demand(total > 0 || embed.image || embed.thumbnail, "an embed is empty");
  return total;
}

function checkComponent(component: Component): void {
  const { type, components: children = [] } = component;
  const LINK_STYLE = 5;
  if (component.custom_id != null) checkLength("custom_id", component.custom_id, 100, 1);
  checkLength("placeholder", component.placeholder, type === COMPONENT.textInput ? 100 : 150);
  if (type === COMPONENT.row) {
    checkCount("components in a row", children, children.every((each) => each.type === COMPONENT.button) ? 5 : 1, 1);
  } else if (type === COMPONENT.button) {
    checkLength("button label", component.label, 80, component.emoji ? 0 : 1);
    checkLength("button url", component.url, 512);
    const link = component.style === LINK_STYLE;
    demand(!!component.url === link && !!component.custom_id !== link, "a button needs a custom_id, or a link a url");
  } else if (type === COMPONENT.stringSelect) {
    const { options = [] } = component;
    checkCount("select options", options, 25, Math.max(1, component.max_values ?? 1));
    checkUnique(
      "select value",
      options.map((option) => option.value),
    );
    for (const option of options) {
      checkLength("option label", option.label, 100, 1);
      checkLength("option value", option.value, 100, 1);
      checkLength("option description", option.description, 100);
    }
  } else if (type === COMPONENT.textInput || type === COMPONENT.label) {
    checkLength("field label", component.label, 45);
    checkLength("field description", component.description, 100);
    checkLength("text input value", component.value, Math.min(component.max_length ?? 4000, 4000));
  } else if (type === COMPONENT.text) checkLength("text display", component.content, 4000, 1);
  else if (type === COMPONENT.section) checkCount("texts in a section", children, 3, 1);
  else if (type === COMPONENT.gallery) {
    checkCount("gallery items", component.items, 10, 1);
    for (const item of component.items ?? []) checkLength("alt text", item.description, 1024);
  }
}

function checkComponents(components: Component[]): Component[] {
  const all = flatten(components);
  all.forEach(checkComponent);
  checkUnique(
    "custom_id",
    all.flatMap((each) => each.custom_id ?? []),
  );
  return all;
}

/** Checks a message as it would stand after being sent or edited. */
export function checkContents({ content, embeds, components, files }: Contents, flags: number): void {
  checkLength("content", content, 2000);
  checkCount("embeds", embeds, 10);
  checkCount("attachments", files, 10);
  for (const file of files) checkLength("alt text", file.description, 1024);
  const inEmbeds = embeds.reduce((sum, embed) => sum + checkEmbed(embed), 0);
  demand(inEmbeds <= 6000, `the embeds have ${inEmbeds} characters in all; the limit is 6000`);
  const all = checkComponents(components);
  if (flags & FLAGS.componentsV2) {
    demand(!content && embeds.length === 0, "content and embeds cannot be used with Components V2");
    checkCount("components", all, 40);
    const text = all.map((each) => each.content ?? "").join("");
    checkLength("the text of all displays", text, 4000);
    demand(Buffer.byteLength(text) <= 10_170, "the text of all displays passes 10,170 bytes");
  } else {
    checkCount("rows", components, 5);
    demand(
      components.every((each) => each.type === COMPONENT.row),
      "only action rows are allowed without the Components V2 flag",
    );
  }
  const pictures = embeds.flatMap((embed) => [embed.image?.url, embed.thumbnail?.url]);
  const media = all.flatMap((each) => [each.media, each.file, ...(each.items ?? []).map((item) => item.media)]);
  for (const url of [...pictures, ...media.map((each) => each?.url)]) {
    if (!url?.startsWith("attachment://")) continue;
    demand(
      files.some(({ name }) => url === `attachment://${name}`),
      `${url} is not attached`,
    );
    demand(!pictures.includes(url) || /\.(jpe?g|png|webp|gif)$/i.test(url), `an embed cannot show ${url}`);
  }
}

export function checkNotEmpty({ content, embeds, components, files }: Contents): void {
  if (!content.trim() && embeds.length + components.length + files.length === 0) {
    throw new Refusal(50006, "the message has no text, embed, component or file");
  }
}

export function checkAllowedMentions(allowed: AllowedMentions | null | undefined): void {
  for (const kind of ["users", "roles"] as const) {
    checkCount(`allowed ${kind}`, allowed?.[kind], 100);
    demand(!(allowed?.parse?.includes(kind) && allowed[kind]?.length), `${kind} are both parsed and listed`);
  }
}

export function checkModal(modal: Modal): void {
  checkLength("modal title", modal.title, 45, 1);
  checkLength("custom_id", modal.custom_id, 100, 1);
  checkCount("modal components", modal.components, 5, 1);
  demand(!checkComponents(modal.components).some((each) => each.disabled), "a modal has a disabled component");
}

export function checkChoices(choices: OptionDefinition["choices"]): number {
  checkCount("choices", choices, 25);
  return (choices ?? []).reduce(
    (sum, { name, value }) =>
      sum + checkLength("choice name", name, 100, 1) + checkLength("choice value", String(value), 100),
    0,
  );
}

/** Checks a slash command or one of its options, and returns the characters that it adds to the total. */
function checkNamed(node: CommandDefinition | OptionDefinition): number {
  const { name, options = [] } = node;
  demand(/^[-_'\p{L}\p{N}]{1,32}$/u.test(name) && name === name.toLowerCase(), `"${name}" is not a valid name`);
  checkCount(`options of ${name}`, options, 25);
  checkUnique(
    "option",
    options.map((option) => option.name),
  );
  const nested = options.filter((option) => option.type <= OPTION.group).length;
  demand(nested === 0 || nested === options.length, `${name} mixes subcommands with options`);
  let total = name.length + checkLength(`the description of ${name}`, node.description, 100, 1);
  options.forEach((option, index) => {
    demand(
      !option.required || index === 0 || options[index - 1]?.required,
      `${option.name} follows an optional option`,
    );
    demand(!(option.autocomplete && option.choices?.length), `${option.name} has both autocomplete and choices`);
    demand((option.max_length ?? 0) <= 6000, `the max_length of ${option.name} passes 6000`);
    total += checkChoices(option.choices) + checkNamed(option);
  });
  return total;
}

export function checkCommands(commands: CommandDefinition[]): void {
  for (const [kind, type] of Object.entries(COMMAND)) {
    const ofType = commands.filter((command) => (command.type ?? COMMAND.slash) === type);
    checkCount(`${kind} commands`, ofType, type === COMMAND.slash ? 100 : 15);
    checkUnique(
      "command",
      ofType.map((command) => command.name),
    );
    for (const command of ofType) {
      checkLength("command name", command.name, 32, 1);
      if (type === COMMAND.slash) demand(checkNamed(command) <= 8000, `/${command.name} passes 8000 characters`);
      else demand(!command.description && !command.options?.length, "a menu command has no description or options");
    }
  }
}
