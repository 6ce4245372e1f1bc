/** Bad input or settings. The program prints the message alone, so it should name the fix, and exits with 2. */
export class InputError extends Error {
  override readonly name = "InputError";
}
