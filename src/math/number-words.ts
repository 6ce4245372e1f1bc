const UNITS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const WORDS = new Map([
  ...UNITS.split(" ").map((word, index) => [word, index] as const),
  ...TENS.split(" ").map((word, index) => [word, 20 + 10 * index] as const),
]);
const WORD = `(?:${[...WORDS.keys()].join("|")}|hundred|thousand)\\b`;
const ENGLISH = new RegExp(`\\b${WORD}(?:(?:[ -]|(?<=hundred|thousand) and )${WORD}){0,8}`, "gi");
const DIGITS = "零一二三四五六七八九";
const PLACES = new Map(Object.entries({ 十: 10, 百: 100, 千: 1000 }));
/** 三角形 and 四边形 are a triangle and a quadrilateral, not numbers. */
const CHINESE = /[零一二三四五六七八九十百千]{1,9}(?![角边棱面])/g;

/** Writes English and Chinese whole numbers in digits. A lone "one" or 一 is usually no number, and stays. */
export function wordsToDigits(text: string): string {
  return text
    .replace(ENGLISH, (words) => (/^one$/i.test(words) ? words : String(english(words))))
    .replace(CHINESE, (words) => (/^[一百千]$/.test(words) ? words : String(chinese(words))));
}

function english(words: string): number {
  let total = 0;
  let group = 0;
  for (const word of words.toLowerCase().split(/[ -]/)) {
    if (word === "hundred") group = (group || 1) * 100;
    else if (word === "thousand") [total, group] = [total + (group || 1) * 1000, 0];
    else group += WORDS.get(word) ?? 0;
  }
  return total + group;
}

function chinese(words: string): number {
  let total = 0;
  let digit = 0;
  for (const char of words) {
    const place = PLACES.get(char);
    if (place) [total, digit] = [total + (digit || 1) * place, 0];
    else digit = DIGITS.indexOf(char);
  }
  return total + digit;
}
