import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { readEnvironment } from "../../src/cli/env-file.ts";
import { readImageFile } from "../../src/cli/image-file.ts";
import { InputError } from "../../src/cli/input-error.ts";
import { createLog } from "../../src/cli/log.ts";
import { startBot } from "../../src/cli/running-bot.ts";
import { hasModel, parseSettings } from "../../src/cli/settings.ts";
import { packagePath } from "../../src/models/package-path.ts";
import { terminalLiteral } from "../../src/render/text/terminal-text.ts";
import { checkedScript } from "../../test/support/checked-script.ts";
import { type LocalDiscord, startDiscord } from "../../test/support/discord/index.ts";
import { startModelServer } from "../../test/support/model-server.ts";
import { EXAMPLES } from "./replies.ts";

const PICTURES = join("data", "demo");
const LONGEST_WAIT_MS = 15 * 60_000;
const SCRIPTED = `No model is set up, so the model's replies come from a script, examples/demo/replies.ts. They are
model-labelled, not GPT-4o's or Qwen's, and say nothing of any model's accuracy.
The rest is real: the bot, its checker, and discord.js, which is logged in to a Discord that runs on this machine.`;

interface Asked {
  readonly path: string;
  readonly question: string;
  readonly planted?: string;
}

async function demo([image, ...words]: readonly string[]): Promise<void> {
  const own = await readEnvironment();
  const live = hasModel(own);
  if (image && !live) {
    throw new InputError(
      "Your own image needs a model. Set OPENAI_API_KEY or QWEN_BASE_URL, or see `npm run local-model`.",
    );
  }
  const asked: readonly Asked[] = image
    ? // npm runs a script in the package's folder, wherever it was typed.
      [{ path: resolve(process.env.INIT_CWD ?? ".", image), question: words.join(" ") }]
    : EXAMPLES.map((example) => ({ ...example, path: packagePath("examples/starter", `${example.name}.png`) }));

  const closers: (() => Promise<void>)[] = [];
  try {
    const folder = await mkdtemp(join(tmpdir(), "straightedge-demo-"));
    closers.push(() => rm(folder, { recursive: true, force: true }));
    const discord = await startDiscord({ openapi: false });
    closers.push(discord.close);
    const scripted = live ? undefined : await startModelServer({ reply: checkedScript(...EXAMPLES) });
    if (scripted) closers.push(scripted.close);

    const env = {
      ...(scripted ? { QWEN_BASE_URL: scripted.url } : own),
      ...discord.env,
      DATABASE_URL: `file:${join(folder, "demo.db")}`,
      DISCORD_MESSAGE_CONTENT: "off",
      ALLOWED_SERVERS: "all",
      HEALTH_PORT: undefined,
    };
    const bot = await startBot(parseSettings(env), env, createLog("warn"));
    closers.push(() => bot.stop(0));
    const models = bot.services.catalog.defaultName;
    console.log(live ? `Asking your ${models} models, through a Discord that runs on this machine.` : SCRIPTED);

    await rm(PICTURES, { recursive: true, force: true });
    await mkdir(PICTURES, { recursive: true });
    for (const each of asked) {
      if (!live) console.log(`\nThe planted mistake: ${each.planted}`);
      await show(discord, each);
    }
    console.log(`\nThe pictures that the bot posted are in ${PICTURES}.`);
  } finally {
    for (const close of closers.reverse()) await close();
  }
}

async function show(discord: LocalDiscord, { path, question }: Asked): Promise<void> {
  const name = basename(path).replace(/\.\w+$/, "");
  const channel = discord.addChannel({ name: "geometry-help" });
  const files = [{ name: basename(path), bytes: Buffer.from(await readImageFile(path)) }];
  const post = discord.post({ mention: true, content: question, files, channel });
  const replied = (): boolean => {
    const messages = discord.botMessages(channel);
    return messages.length > 0 && messages.every(({ content }) => !content.startsWith("⏳"));
  };
  await discord.waitFor(replied, { timeoutMs: LONGEST_WAIT_MS });
  await discord.quiet();
  console.log(`\n${terminalLiteral(discord.print(channel))}`);

  const posted = [...(post.thread ? discord.botMessages(post.thread) : []), ...discord.botMessages(channel)];
  for (const [index, file] of posted.flatMap((message) => message.files).entries()) {
    await writeFile(join(PICTURES, `${name}-${index + 1}-${file.name.replace(/-\d+\./, ".")}`), file.bytes);
  }
}

await demo(process.argv.slice(2)).catch((error: unknown) => {
  const explained = error instanceof Error && /^(?:Input|Image|ModelSettings)Error$/.test(error.name);
  console.error(explained ? error.message : error);
  process.exitCode = explained ? 2 : 1;
});
