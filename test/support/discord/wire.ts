// The parts of Discord's JSON that the local Discord reads. They are written here, not imported from discord.js, so
// that the client under test does not also define what is correct.

export type Json = Record<string, unknown>;

export const FLAGS = { hasThread: 32, ephemeral: 64, loading: 128, hasSnapshot: 16_384, componentsV2: 32_768 } as const;

export const COMPONENT = {
  row: 1,
  button: 2,
  stringSelect: 3,
  textInput: 4,
  userSelect: 5,
  roleSelect: 6,
  mentionableSelect: 7,
  channelSelect: 8,
  section: 9,
  text: 10,
  gallery: 12,
  label: 18,
  fileUpload: 19,
  radioGroup: 21,
  checkbox: 23,
} as const;

export const OPTION = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  mentionable: 9,
  number: 10,
  attachment: 11,
} as const;

export const COMMAND = { slash: 1, userMenu: 2, messageMenu: 3 } as const;

export interface Embed {
  title?: string;
  description?: string;
  url?: string;
  color?: number;
  author?: { name?: string };
  footer?: { text?: string };
  fields?: { name: string; value: string; inline?: boolean }[];
  image?: { url?: string };
  thumbnail?: { url?: string };
}

export interface Component {
  type: number;
  id?: number;
  custom_id?: string;
  style?: number;
  label?: string;
  description?: string;
  emoji?: { name?: string };
  url?: string;
  disabled?: boolean;
  content?: string;
  placeholder?: string;
  value?: string;
  required?: boolean;
  min_length?: number;
  max_length?: number;
  min_values?: number;
  max_values?: number;
  options?: { label: string; value: string; description?: string; default?: boolean }[];
  components?: Component[];
  component?: Component;
  accessory?: Component;
  items?: { media: { url: string }; description?: string }[];
  media?: { url: string };
  file?: { url: string };
}

export interface Modal {
  custom_id: string;
  title: string;
  components: Component[];
}

export interface AllowedMentions {
  parse?: string[] | null;
  users?: string[] | null;
  roles?: string[] | null;
  replied_user?: boolean | null;
}

export interface MessageBody {
  content?: string | null;
  embeds?: Embed[] | null;
  components?: Component[] | null;
  attachments?: { id: string | number; filename?: string; description?: string }[] | null;
  flags?: number | null;
  allowed_mentions?: AllowedMentions | null;
  message_reference?: { type?: number; message_id: string; channel_id?: string; fail_if_not_exists?: boolean } | null;
  nonce?: string | number | null;
  enforce_nonce?: boolean | null;
}

/** One `files[n]` part of a multipart request. */
export interface Upload {
  index: string;
  name: string;
  bytes: Buffer;
  contentType?: string;
}

export interface OptionDefinition {
  type: number;
  name: string;
  description?: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: { name: string; value: string | number }[];
  options?: OptionDefinition[];
  channel_types?: number[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
}

export interface CommandDefinition {
  type?: number;
  name: string;
  description?: string;
  options?: OptionDefinition[];
  contexts?: number[] | null;
  dm_permission?: boolean | null;
  default_member_permissions?: string | null;
}

/** Every component of a tree, each parent before its children. */
export function flatten(components: readonly Component[]): Component[] {
  return components.flatMap((each) => [
    each,
    ...flatten([...(each.components ?? []), ...[each.component, each.accessory].filter((child) => !!child)]),
  ]);
}
