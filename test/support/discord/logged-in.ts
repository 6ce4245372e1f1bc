import { once } from "node:events";
import { Client, type ClientOptions, GatewayIntentBits, Partials, type TextChannel } from "discord.js";
import { onTestFinished } from "vitest";
import { type DiscordOptions, type LocalDiscord, startDiscord } from "./index.ts";

export const INTENTS = GatewayIntentBits.Guilds | GatewayIntentBits.GuildMessages | GatewayIntentBits.DirectMessages;

/** A local Discord and a bare discord.js client for it, both closed when the running test ends. */
export async function pair(
  options: DiscordOptions = {},
  clientOptions: Partial<ClientOptions> = {},
): Promise<{ discord: LocalDiscord; client: Client }> {
  const discord = await startDiscord(options);
  const rest = { api: discord.apiUrl, ...clientOptions.rest };
  const client = new Client({ intents: INTENTS, partials: [Partials.Channel], ...clientOptions, rest });
  onTestFinished(async () => {
    await client.destroy();
    await discord.close();
  });
  return { discord, client };
}

export async function loggedIn(
  options: DiscordOptions = {},
  clientOptions: Partial<ClientOptions> = {},
): Promise<{ discord: LocalDiscord; client: Client; channel: TextChannel }> {
  const { discord, client } = await pair(options, clientOptions);
  await Promise.all([once(client, "clientReady"), client.login(discord.token)]);
  return { discord, client, channel: client.channels.cache.get(discord.channel.id) as TextChannel };
}

type Received = Awaited<ReturnType<typeof once>>[number];

/** What the client receives as `event` when a user does `action`, and what the action returned. */
export async function heard<T>(client: Client, event: string, action: () => T): Promise<readonly [Received, T]> {
  const arrival = once(client, event);
  const done = action();
  const [received] = await arrival;
  return [received, done] as const;
}
