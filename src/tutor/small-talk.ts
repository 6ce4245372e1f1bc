const GREETING =
  /^(?:h(?:i+|ey+|ello|elp(?: me)?|ola)|yo|sup|good (?:morning|afternoon|evening)|ping|test|please|pls|你好|在吗)(?: there| bot)?$/;
const THANKS =
  /^(?:(?:oh+|ok(?:ay)?|cool|nice|great|wow|perfect|got it|i see|makes sense|thanks?(?: you| u)?(?: so much| a lot)?|thx|tysm|ty|cheers|lol|gracias|merci|danke|谢谢)\s*)+$/;
const REFERS_BACK =
  /^(?:(?:but|so|and|wait|ok(?:ay)?) )*(?:why|how come|how did you|where did|what do you mean|i (?:still )?(?:don ?t|do not) (?:get|understand)|(?:can|could) you explain|explain (?:that|this|it|again|more))\b|\b(?:step \d+|(?:first|second|third|last|that|this) step|your answer)\b|^为什么|第.步/;

/** Short messages that mean nothing apart from the last answer. */
const REACTS =
  /^(?:no |nope |but )*(?:no|nope|what|huh|how|explain|really|(?:that ?s|that is|this is|it ?s|you ?re|you are) (?:wrong|incorrect|not right)|wrong|(?:are you|r u) sure|(?:give me )?(?:an? |another |next |more )?hints?(?: please| pls)?|(?:just )?(?:tell|give) me the answer|what ?(?:s|is) the answer|不对|不懂|por qué|pourquoi|warum|почему)$/;

/** A hello or a cry for help, with no problem in it. */
export function isGreeting(text: string): boolean {
  return plain(text) === "" || GREETING.test(plain(text));
}

/** Thanks or an emoji, which needs no reply. */
export function isThanks(text: string): boolean {
  return (plain(text) === "" && !/[?？]/.test(text)) || THANKS.test(plain(text));
}

/** Whether a message reads as being about the last answer, not as a new problem. */
export function refersBack(text: string): boolean {
  return REFERS_BACK.test(plain(text)) || REACTS.test(plain(text));
}

function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/<a?:\w+:\d+>/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
