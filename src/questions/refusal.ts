/** A request that is turned down. The message is ours, is shown to whoever asked, and says what they can do. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}
