/** A fault in the model settings or in straightedge.config.json. The message names the fix. */
export class ModelSettingsError extends Error {
  override readonly name = "ModelSettingsError";
}
