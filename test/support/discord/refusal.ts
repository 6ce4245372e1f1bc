const ERRORS = {
  10003: [404, "Unknown Channel"],
  10004: [404, "Unknown Guild"],
  10007: [404, "Unknown Member"],
  10008: [404, "Unknown Message"],
  10013: [404, "Unknown User"],
  10015: [404, "Unknown Webhook"],
  10062: [404, "Unknown interaction"],
  30046: [429, "Maximum number of edits to messages older than 1 hour reached"],
  40005: [413, "Request entity too large"],
  40060: [400, "Interaction has already been acknowledged."],
  40094: [400, "This interaction has hit the maximum number of follow up messages"],
  50001: [403, "Missing Access"],
  50003: [403, "Cannot execute action on a DM channel"],
  50005: [403, "Cannot edit a message authored by another user"],
  50006: [400, "Cannot send an empty message"],
  50007: [403, "Cannot send messages to this user"],
  50008: [400, "Cannot send messages in a non-text channel"],
  50013: [403, "Missing Permissions"],
  50024: [400, "Cannot execute action on this channel type"],
  50027: [401, "Invalid Webhook Token"],
  50035: [400, "Invalid Form Body"],
  50045: [400, "File uploaded exceeds the maximum size"],
  50083: [400, "Thread is archived"],
  50109: [400, "The request body contains invalid JSON."],
  50278: [403, "Cannot send messages to this user due to having no mutual guilds"],
  160002: [400, "Cannot reply without permission to read message history"],
  160004: [400, "A thread has already been created for this message"],
  160005: [403, "Thread is locked"],
  160006: [400, "Maximum number of active threads reached"],
  160007: [400, "Maximum number of active announcement threads reached"],
  160014: [400, "Cannot forward a message whose content you cannot read"],
  200000: [400, "Message was blocked by automatic moderation"],
  200001: [400, "Title was blocked by automatic moderation"],
  240000: [400, "Message blocked by harmful links filter"],
  400001: [403, "Access to file uploads has been limited for this guild"],
} as const;

export type ErrorCode = keyof typeof ERRORS;

/** Discord's answer to a request that it will not carry out. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: ErrorCode;
  /** Set when the request itself is at fault, whatever the state of the world. */
  readonly problem: string | undefined;

  constructor(code: ErrorCode, problem?: string) {
    const [status, message] = ERRORS[code];
    super(problem ? `${message}: ${problem}` : message);
    this.status = status;
    this.code = code;
    this.problem = problem;
  }
}

/** Refuses the request as malformed unless the rule holds. */
export function demand(rule: unknown, problem: string): asserts rule {
  if (!rule) throw new Refusal(50035, problem);
}
