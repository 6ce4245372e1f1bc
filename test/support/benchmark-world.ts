import { scriptedReply, writeSums } from "./benchmark.ts";
import { startWorld } from "./bot.ts";
import { scratchFolder } from "./database.ts";
import type { OptionValues } from "./discord/commands.ts";
import type { Channel, Message } from "./discord/index.ts";
import type { Call } from "./model-server.ts";

/** The whole bot with the data set `sums`, whose first problem the model misses. The owner acts. */
export async function benchmarkWorld(env: Record<string, string> = {}) {
  const folder = scratchFolder();
  writeSums(folder, 4);
  const gate = { holds: (_call: Call): boolean => false, waiting: [] as (() => void)[] };
  const reply = async (call: Call): Promise<string> => {
    if (gate.holds(call)) await new Promise<void>((resolve) => gate.waiting.push(resolve));
    return scriptedReply(call, (problem) => problem > 1);
  };
  const world = await startWorld({ env: { BENCHMARK_DATA_DIR: folder, STRATEGY: "direct", ...env }, model: { reply } });
  const { discord } = world;
  const user = discord.server.owner;

  const command = (name: string, options: OptionValues = {}, channel: Channel = discord.channel): Promise<Message> =>
    discord.response(discord.slash(`benchmark ${name}`, options, { user, channel }));
  const propose = (options: OptionValues = {}, channel?: Channel): Promise<Message> =>
    command("run", { dataset: "sums", strategies: "direct", concurrency: 1, ...options }, channel);

  return {
    world,
    discord,
    user,
    folder,
    command,
    propose,
    async start(options: OptionValues = {}, channel?: Channel) {
      const plan = await propose(options, channel);
      discord.press(plan, "Start");
      const [, id = "", place = ""] = await discord.waitFor(() =>
        /(\w+) has started.\nSee <#(\d+)>/.exec(plan.content),
      );
      return { id, thread: discord.server.channels.get(place) as Channel };
    },
    /** Waits for the `count`th report in a channel. */
    report: (channel: Channel, count = 1): Promise<Message> =>
      discord.waitFor(() => discord.botMessages(channel).filter(({ files }) => files.length > 0)[count - 1], {
        timeoutMs: 50_000,
      }),
    /** The model leaves these calls unanswered until `release`. */
    hold(holds: (call: Call) => boolean): void {
      gate.holds = holds;
    },
    held: () => discord.waitFor(() => gate.waiting.length > 0, { timeoutMs: 50_000 }),
    release(): void {
      gate.holds = () => false;
      for (const resolve of gate.waiting.splice(0)) resolve();
    },
  };
}
