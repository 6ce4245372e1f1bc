import { existsSync } from "node:fs";
import type { Command } from "commander";
import { CONFIG_FILE } from "../models/config.ts";
import { ENV_FILE } from "./env-file.ts";
import { InputError } from "./input-error.ts";
import { createLog } from "./log.ts";
import { startBot } from "./running-bot.ts";
import { loadSettings, type Settings } from "./settings.ts";

const GRACE_MS = 20_000;

export function addBotCommand(program: Command): void {
  program.command("bot").description("Run the bot").action(runBot);
}

export function addStartCommand(program: Command): void {
  program
    .command("start")
    .description("Run the bot; with no settings, run setup first")
    .action(async () => {
      const { settings } = await loadSettings();
      const unset = missing(settings).length > 0 && !existsSync(ENV_FILE);
      if (unset && process.stdin.isTTY && process.stdout.isTTY) await (await import("./setup.ts")).setUp();
      await runBot();
    });
}

async function runBot(): Promise<void> {
  const { settings, env } = await loadSettings();
  const lacking = missing(settings);
  if (lacking.length > 0) {
    const fix = "Run `npx straightedge setup`, or copy .env.example to .env and fill it in.";
    throw new InputError(`The bot cannot start without:\n${lacking.map((each) => `  ${each}\n`).join("")}${fix}`);
  }
  const stopAsked = new Promise((resolve) => {
    // Once only, so that a second signal ends the process at once.
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, resolve);
  });
  const log = createLog(settings.LOG_LEVEL);
  const bot = await startBot(settings, env, log);
  console.log(bot.greeting.join("\n"));
  try {
    await Promise.race([stopAsked, bot.refused]);
    log.info("Stopping");
  } finally {
    await bot.stop(GRACE_MS);
  }
}

function missing(settings: Settings): string[] {
  const model = settings.OPENAI_API_KEY ?? settings.OPENAI_BASE_URL ?? settings.QWEN_BASE_URL;
  return [
    ...(settings.DISCORD_TOKEN ? [] : ["DISCORD_TOKEN, the bot's token"]),
    ...(model || existsSync(CONFIG_FILE) ? [] : ["a model: OPENAI_API_KEY, or QWEN_BASE_URL for your own server"]),
  ];
}
