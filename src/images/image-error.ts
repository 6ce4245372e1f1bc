/** An image that cannot be used. The message is for the student, and names the limit or the formats we take. */
export class ImageError extends Error {
  override readonly name = "ImageError";
}
