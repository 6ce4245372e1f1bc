import { z } from "zod";

export const discordSettingsSchema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ""))
    .pipe(z.string().regex(/^[!-~]+$/, "has a space or an odd character; copy it again"))
    .optional()
    .describe("The bot's token, from the Bot page of Discord's developer portal"),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: "must be a URL such as http://127.0.0.1:8080/api" })
    .transform((url) => url.replace(/(?:\/v10)?\/*$/, ""))
    .default("https://discord.com/api")
    .describe(
      "Another REST base, such as a rate-limit proxy. Attachments come only from Discord's CDN and this origin",
    ),
  DISCORD_MESSAGE_CONTENT: z
    .enum(["auto", "on", "off"])
    .default("auto")
    .describe("The Message Content intent, which help channels need: `auto` uses it if it is enabled, `on` insists"),
});
