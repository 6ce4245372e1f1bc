import {
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  InteractionContextType,
  type MessageComponentInteraction,
  type MessageContextMenuCommandInteraction,
  type ModalSubmitInteraction,
  type RESTPostAPIApplicationCommandsJSONBody,
} from "discord.js";
import type { Member } from "../questions/policy.ts";

/** `args` are the rest of the custom id, `action:argument:…`. */
type Handlers<Interaction> = Readonly<
  Record<string, (interaction: Interaction, member: Member, args: readonly string[]) => Promise<void>>
>;

/**
 * A command with its buttons and forms. Each handler acknowledges its interaction and checks the member's rights
 * itself. A `Refusal` that it throws is shown to that member alone.
 */
export interface Command {
  readonly definitions: readonly RESTPostAPIApplicationCommandsJSONBody[];
  run?(interaction: ChatInputCommandInteraction, member: Member): Promise<void>;
  menu?(interaction: MessageContextMenuCommandInteraction, member: Member): Promise<void>;
  autocomplete?(interaction: AutocompleteInteraction, member: Member): Promise<void>;
  /** Buttons and selects, by action. */
  readonly controls?: Handlers<MessageComponentInteraction>;
  readonly forms?: Handlers<ModalSubmitInteraction>;
}

/** To spread into a definition. */
export const IN_SERVERS = {
  contexts: [InteractionContextType.Guild],
  integration_types: [ApplicationIntegrationType.GuildInstall],
};
export const IN_SERVERS_AND_DMS = { ...IN_SERVERS, contexts: [...IN_SERVERS.contexts, InteractionContextType.BotDM] };
