import type { ModelNotice } from "../../models/model.ts";
import type { BeliefChange } from "../../transcript/belief.ts";
import type { Event } from "../../transcript/events.ts";
import type { Outcome, Part, Step } from "../../transcript/outcome.ts";
import { confidenceSentence } from "../confidence.ts";
import { type Content, type Html, html } from "./html.ts";

const STEP_MARKS: Record<Step["status"], Content> = {
  verified: html` <span class="good">✓ verified</span>`,
  false: html` <span class="bad">✗ false</span>`,
  untested: null,
};
const CONFIDENCE_CLASSES = { checked: "good", unchecked: "soft", doubtful: "warn" } as const;

/** A run's events as part of a `page`. It shows all that it is given, so a student's view must be gated first. */
export function eventsHtml(events: readonly Event[]): Html {
  return html`${events.map(eventHtml)}`;
}

function eventHtml(event: Event): Content {
  switch (event.type) {
    case "exchange":
      return html`<dl class="exchange"><dt>Q${event.number}</dt><dd class="text">${event.query}${event.closeUp && html` <span class="soft">(close-up)</span>`}</dd><dt>A${event.number}</dt><dd class="text">${event.answer}</dd></dl>`;
    case "beliefs":
      return event.changes.length > 0 && html`<ul class="beliefs">${event.changes.map(changeHtml)}</ul>`;
    case "notice":
      return note(noticeText(event.notice));
    case "reused":
      return note("This answer was reused from an earlier question.");
    case "explanation":
      return html`<p class="text">${event.text}</p>`;
    case "working":
      return [
        note("The student's working:"),
        stepsHtml(event.steps),
        event.why && html`<p class="text">${event.why}</p>`,
      ];
    case "outcome":
      return outcomeHtml(event.outcome);
    case "hint":
      return note("A hint was shown.");
    case "try":
      return note(`The student tried ${event.answer}, which is ${event.right ? "right" : "wrong"}.`);
    case "review":
      return note([`A moderator ${event.action} the answer.`, event.answer, event.note].filter(Boolean).join(" "));
    default:
      return null;
  }
}

function noticeText(notice: ModelNotice): string {
  switch (notice.kind) {
    case "model-replaced":
      return `${notice.to} answered in place of ${notice.from}.`;
    case "parameter-refused":
      return `The server refused the parameter ${notice.parameter}.`;
    case "images-changed":
      return `The images were ${notice.how} to suit the server.`;
  }
}

function note(text: string): Html {
  return html`<p class="soft text">${text}</p>`;
}

function changeHtml({ change, belief, previous }: BeliefChange): Html {
  const fact = change === "retracted" ? html`<del>${belief.fact}</del>` : belief.fact;
  return html`<li><span class="soft">${change}</span> ${previous && html`<del>${previous}</del> → `}${fact}</li>`;
}

function stepsHtml(steps: readonly Step[]): Content {
  const items = steps.map(
    ({ text, reason, status }) =>
      html`<li class="text">${text}${reason && html` <span class="soft">(${reason})</span>`}${STEP_MARKS[status]}</li>`,
  );
  return steps.length > 0 && html`<ol class="steps">${items}</ol>`;
}

function partHtml({ label, answer, choice, steps, confidence }: Part): Html {
  const stated = answer === null ? "No answer" : `${choice ? `(${choice}) ` : ""}${answer}`;
  return html`${label !== null && html`<p><strong>Part ${label}</strong></p>`}${stepsHtml(steps)}
<p class="answer"><strong class="text">${stated}</strong><br><span class="${CONFIDENCE_CLASSES[confidence.level]}">${confidence.level}, ${confidence.score.toFixed(2)}</span> <span class="soft">${confidenceSentence(confidence)}</span></p>`;
}

function outcomeHtml(outcome: Outcome): Content {
  switch (outcome.kind) {
    case "answered":
      return outcome.parts.map(partHtml);
    case "declined":
      return html`<p class="answer warn">Declined: ${outcome.decline.kind.replaceAll("-", " ")}</p>`;
    case "failed":
      return html`<p class="answer bad">Failed: ${outcome.failure.replaceAll("-", " ")}</p>`;
    case "cancelled":
      return html`<p class="answer soft">Cancelled (${outcome.by})</p>`;
  }
}
