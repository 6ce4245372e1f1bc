import { MessageFlags } from "discord.js";
import { type Command, IN_SERVERS_AND_DMS } from "../src/discord/command.ts";

const HELP = `**Ask** with \`/solve\`, a mention or a DM: a diagram (up to 4 images), a question or both, in any language. Or long-press a message: **Apps → Solve this diagram**. In a help channel, just post it.
**Learn**
- \`/solve hints\`: one hint at a time, and two tries at **Is my answer right?**
- \`/solve private\`: only you see it.
- \`/check\`: I find the first mistake in your working, typed or photographed.
- **Explain a step**, or mention me in the thread, to ask why.
**My answers can be wrong.** The thread and the redrawn figure show how I read your diagram. If I misread it, press **Fix a fact**, or tell me "∠B is 65°, not 60°".
✅ *Checked*: tested on the figure as I read it. ❔ *Unchecked*: I could not test it. ⚠️ *Doubtful*: something does not fit.
**Helpful** and **Report** tell the moderators. \`/privacy\` exports or deletes your data.`;

export const helpCommand: Command = {
  definitions: [{ name: "help", description: "How to ask, and how far to trust an answer", ...IN_SERVERS_AND_DMS }],
  run: async (interaction) => void (await interaction.reply({ content: HELP, flags: MessageFlags.Ephemeral })),
};
