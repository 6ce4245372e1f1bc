import {
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APITextInputComponent,
  ComponentType,
  TextInputStyle,
} from "discord.js";

type TextOptions = Partial<Pick<APITextInputComponent, "value" | "placeholder" | "required" | "max_length">> & {
  readonly description?: string;
  readonly lines?: boolean;
};

/** Like a button's, a form's id is `action:argument:…`. */
export function form(
  title: string,
  id: readonly string[],
  ...fields: APILabelComponent[]
): APIModalInteractionResponseCallbackData {
  return { title, custom_id: id.join(":"), components: fields };
}

export function textField(
  id: string,
  label: string,
  { description, lines, ...input }: TextOptions = {},
): APILabelComponent {
  const style = lines ? TextInputStyle.Paragraph : TextInputStyle.Short;
  return {
    type: ComponentType.Label,
    label,
    description,
    component: { type: ComponentType.TextInput, custom_id: id, style, ...input },
  };
}

/** An optional upload of one file. */
export function fileField(id: string, label: string): APILabelComponent {
  const upload = { custom_id: id, required: false, min_values: 0, max_values: 1 };
  return { type: ComponentType.Label, label, component: { type: ComponentType.FileUpload, ...upload } };
}
