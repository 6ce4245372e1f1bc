import { interact, kindOf, type Picked, type Resolved, resolve } from "./interacting.ts";
import { CHANNEL_TYPES, type Interaction, type Message, type RegisteredCommand, type User } from "./model.ts";
import { messagePayload } from "./payloads.ts";
import { type Actor, expectPossible } from "./posting.ts";
import type { State } from "./state.ts";
import { COMMAND, type Json, OPTION, type OptionDefinition } from "./wire.ts";

export type OptionValue = string | number | boolean | Picked;
export type OptionValues = Record<string, OptionValue | undefined>;

const VALUE_KINDS: Record<number, string[]> = {
  [OPTION.string]: ["string"],
  [OPTION.integer]: ["number"],
  [OPTION.number]: ["number"],
  [OPTION.boolean]: ["boolean"],
  [OPTION.user]: ["users"],
  [OPTION.channel]: ["channels"],
  [OPTION.role]: ["roles"],
  [OPTION.mentionable]: ["users", "roles"],
  [OPTION.attachment]: ["attachments"],
};

/** `default_member_permissions` stops nobody here: a server can override it, so the bot must check rights itself. */
function findCommand(state: State, { channel }: Actor, type: number, name: string): RegisteredCommand {
  const { server } = channel;
  const command = state.commands.find(
    (each) => each.type === type && each.name === name && (!each.guild_id || each.guild_id === server?.id),
  );
  expectPossible(command, `"${name}" is not registered (there are: ${state.commands.map((each) => each.name)})`);
  const contexts = command.contexts ?? (command.dm_permission === false ? [0] : [0, 1]);
  expectPossible(contexts.includes(server ? 0 : 1), `"${name}" is not offered in ${server ? "servers" : "DMs"}`);
  expectPossible(!channel.archived, "commands do not run in an archived thread");
  return command;
}

function checkValue(option: OptionDefinition, value: OptionValue): void {
  const { name, choices, channel_types } = option;
  const kind = typeof value === "object" ? kindOf(value) : typeof value;
  expectPossible(VALUE_KINDS[option.type]?.includes(kind), `${name} takes ${VALUE_KINDS[option.type]}, not ${kind}`);
  expectPossible(!choices?.length || choices.some((each) => each.value === value), `${value} is no choice of ${name}`);
  if (typeof value === "string") {
    const { length } = [...value];
    const fits = length >= (option.min_length ?? 1) && length <= (option.max_length ?? 6000);
    expectPossible(fits, `${name} cannot have ${length} characters`);
  } else if (typeof value === "number") {
    const inRange = value >= (option.min_value ?? -Infinity) && value <= (option.max_value ?? Infinity);
    expectPossible(inRange && (option.type === OPTION.number || Number.isInteger(value)), `${name} cannot be ${value}`);
  } else if (typeof value === "object" && "kind" in value && channel_types?.length) {
    expectPossible(channel_types.includes(CHANNEL_TYPES[value.kind]), `${name} cannot be a ${value.kind} channel`);
  }
}

/** Runs a slash command such as "transcript list", or with `focused` asks for that option's suggestions. */
export function slash(state: State, actor: Actor, line: string, values: OptionValues, focused?: string): Interaction {
  const [name = "", ...words] = line.replace(/^\//, "").split(" ");
  const command = findCommand(state, actor, COMMAND.slash, name);
  const resolved: Resolved = {};

  function optionsOf(definitions: OptionDefinition[], [word, ...rest]: string[]): Json[] {
    const subcommands = definitions.filter((each) => each.type <= OPTION.group);
    if (word !== undefined || subcommands.length > 0) {
      const chosen = subcommands.find((each) => each.name === word);
      expectPossible(chosen, `/${line} must go on with one of: ${subcommands.map((each) => each.name)}`);
      return [{ type: chosen.type, name: chosen.name, options: optionsOf(chosen.options ?? [], rest) }];
    }
    for (const key of [...Object.keys(values), ...(focused ? [focused] : [])]) {
      const known = definitions.some((each) => each.name === key && (key !== focused || each.autocomplete));
      expectPossible(known, `/${line} has no option "${key}"${key === focused ? " with autocomplete" : ""}`);
    }
    return definitions.flatMap((option): Json[] => {
      const { type, name } = option;
      const value = values[name];
      if (name === focused) return [{ type, name, value: String(value ?? ""), focused: true }];
      expectPossible(value !== undefined || !option.required || focused, `/${line} requires "${name}"`);
      if (value === undefined) return [];
      checkValue(option, value);
      return [{ type, name, value: typeof value === "object" ? resolve(state, actor, resolved, value) : value }];
    });
  }

  const options = optionsOf(command.options ?? [], words);
  const data = { id: command.id, name, type: command.type, guild_id: command.guild_id, options, resolved };
  return interact(state, { ...actor, kind: focused ? "autocomplete" : "command", name: line }, data);
}

/** The target of a message menu is readable without the Message Content intent. */
export function menu(state: State, user: User, name: string, target: Message): Interaction {
  const actor = { user, channel: target.channel };
  const { id, type, guild_id } = findCommand(state, actor, COMMAND.messageMenu, name);
  expectPossible(!target.deleted, "the message is deleted");
  const message = messagePayload(state, target, state.settings.messageContent, { readable: true });
  const data = { id, name, type, guild_id, target_id: target.id, resolved: { messages: { [target.id]: message } } };
  return interact(state, { ...actor, kind: "command", name, target }, data);
}
