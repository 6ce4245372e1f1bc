import { interact, type Picked, type Resolved, resolve } from "./interacting.ts";
import type { Interaction, Message, User } from "./model.ts";
import { type Actor, expectPossible } from "./posting.ts";
import type { State } from "./state.ts";
import { controlsOf } from "./text.ts";
import { COMPONENT, type Component, flatten, type Json } from "./wire.ts";

/** A select's option by its value or label, or a picked user, role, channel or file. */
export type Choice = string | Picked;
export type FieldValues = Record<string, boolean | Choice | Choice[]>;

function findControl(user: User, message: Message, name: string | RegExp): Component & { custom_id: string } {
  expectPossible(!message.deleted, "the message is deleted");
  expectPossible((message.visibleTo ?? user) === user, `${user.name} cannot see that message`);
  const controls = controlsOf(message);
  const named = (text: string | undefined): boolean =>
    text !== undefined && (typeof name === "string" ? text === name : name.test(text));
  const control = controls.find((each) => [each.custom_id, each.label, each.placeholder].some(named));
  const offered = controls.map((each) => `"${each.label ?? each.custom_id}"`).join(", ");
  expectPossible(control?.custom_id, `the message has no control ${name} (it has: ${offered || "none"})`);
  expectPossible(!control.disabled, `${name} is disabled`);
  return { ...control, custom_id: control.custom_id };
}

function chosenValues(state: State, actor: Actor, resolved: Resolved, control: Component, choices: Choice[]): string[] {
  expectPossible(choices.length <= (control.max_values ?? 1), `${control.custom_id} takes fewer choices`);
  return choices.map((choice) => {
    if (typeof choice !== "string") return resolve(state, actor, resolved, choice);
    const option = control.options?.find(({ value, label }) => choice === value || choice === label);
    expectPossible(option, `${control.custom_id} has no option "${choice}"`);
    return option.value;
  });
}

/** Presses a button, or with `choices` uses a select. Either is named by its label, placeholder or custom id. */
export function use(state: State, user: User, source: Message, name: string | RegExp, choices?: Choice[]): Interaction {
  const control = findControl(user, source, name);
  const { custom_id, type } = control;
  expectPossible((type === COMPONENT.button) === !choices, `${name} is ${choices ? "a button" : "a select"}`);
  const actor = { user, channel: source.channel };
  const resolved: Resolved = {};
  const values = choices && chosenValues(state, actor, resolved, control, choices);
  const data = { custom_id, component_type: type, values, resolved };
  return interact(state, { ...actor, kind: "component", name: custom_id, source }, data);
}

/** Submits the form that `shownBy` was answered with. Fields go by custom id or label; the rest keep their defaults. */
export function submit(state: State, shownBy: Interaction, values: FieldValues): Interaction {
  const { modal, user, channel, source } = shownBy;
  expectPossible(modal, `"${shownBy.name}" showed no form`);
  const actor = { user, channel };
  const resolved: Resolved = {};
  const names = flatten(modal.components).flatMap((each) => [each.custom_id, each.label]);
  for (const key of Object.keys(values)) expectPossible(names.includes(key), `the form has no field "${key}"`);
  let lastId = 0;

  function filled(field: Component, label = field.label): Json {
    const { type, custom_id, required = true } = field;
    const base = { type, id: field.id ?? ++lastId, custom_id };
    if (field.components) return { ...base, components: field.components.map((each) => filled(each)) };
    if (field.component) return { ...base, component: filled(field.component, label) };
    if (!custom_id) return base;
    const given = values[custom_id] ?? values[label ?? custom_id];
    if (type === COMPONENT.checkbox) return { ...base, value: given === true };
    expectPossible(typeof given !== "boolean", `${custom_id} is not a checkbox`);
    if (type === COMPONENT.textInput) {
      const value = given ?? field.value ?? "";
      expectPossible(typeof value === "string", `${custom_id} takes text`);
      const { length } = [...value];
      const fits = length >= (field.min_length ?? 1) && length <= (field.max_length ?? 4000);
      expectPossible(length === 0 ? !required : fits, `${custom_id} cannot have ${length} characters`);
      return { ...base, value };
    }
    const defaults = (field.options ?? []).filter((option) => option.default).map((option) => option.value);
    const chosen = chosenValues(state, actor, resolved, field, [given ?? defaults].flat());
    expectPossible(chosen.length > 0 || !required, `${custom_id} is required`);
    return type === COMPONENT.radioGroup ? { ...base, value: chosen[0] ?? null } : { ...base, values: chosen };
  }

  const data = { custom_id: modal.custom_id, components: modal.components.map((each) => filled(each)), resolved };
  return interact(state, { ...actor, kind: "modal", name: modal.custom_id, source }, data);
}
