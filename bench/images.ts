// Usage: npm run bench:images -- FOLDER...
// Puts every image under the folders through intake, one at a time. Exits 1 if one is refused or comes out blank.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { prepareImage } from "../src/images/prepare.ts";

/** Of 255. A picture whose brightness varies less than this shows nothing. */
const BLANK_DEVIATION = 2;

const folders = process.argv.slice(2);
if (folders.length === 0) {
  console.error("Usage: npm run bench:images -- FOLDER...");
  process.exit(2);
}

for (const folder of folders) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(png|jpe?g|webp|gif|avif|hei[cf])$/i.test(name),
  );
  const times: number[] = [];
  let largest = 0;
  for (const name of names) {
    try {
      const bytes = readFileSync(join(folder, name));
      const start = performance.now();
      const image = await prepareImage(bytes);
      const ms = performance.now() - start;
      const { channels } = await sharp(image.bytes).stats();
      if (channels.every(({ stdev }) => stdev < BLANK_DEVIATION)) throw new Error("It came out blank.");
      times.push(ms);
      largest = Math.max(largest, image.bytes.length);
    } catch (error) {
      console.error(`${name}: ${(error as Error).message}`);
    }
  }
  if (times.length < Math.max(1, names.length)) process.exitCode = 1;
  const [median = 0, slowest = 0] = [times.sort((a, b) => a - b)[times.length >> 1], times.at(-1)];
  console.log(
    `${folder}: ${times.length} of ${names.length} pass; median ${median.toFixed(0)} ms, ` +
      `slowest ${slowest.toFixed(0)} ms; largest result ${(largest / 1000).toFixed(0)} kB`,
  );
}
console.log(`Peak memory: ${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`);
