export type PixelBudget = <T>(pixels: number, work: () => Promise<T>) => Promise<T>;

/** Runs work in order of arrival while its pixels fit in `total`. Work that is larger than that runs alone. */
export function pixelBudget(total: number): PixelBudget {
  const waiting: { readonly share: number; readonly start: () => void }[] = [];
  let free = total;

  const admit = (): void => {
    for (let next = waiting[0]; next && next.share <= free; next = waiting[0]) {
      waiting.shift();
      free -= next.share;
      next.start();
    }
  };

  return async (pixels, work) => {
    const share = Math.min(pixels, total);
    await new Promise<void>((start) => {
      waiting.push({ share, start });
      admit();
    });
    try {
      return await work();
    } finally {
      free += share;
      admit();
    }
  };
}
