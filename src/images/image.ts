/** An upright, opaque picture without metadata, in a format that every model server accepts. */
export interface Image {
  readonly bytes: Uint8Array;
  readonly mediaType: "image/png" | "image/jpeg";
  readonly width: number;
  readonly height: number;
}

/** A region of an image, in fractions (0 to 1) of its width and height, from the top left. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}
