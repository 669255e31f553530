// OBS has long carried Chromium 103, and a television's browser is seldom newer. The rules need these of them.

const METHODS = {
  toReversed(this: unknown[]) {
    return [...this].reverse();
  },
  toSorted(this: unknown[], compare?: (a: unknown, b: unknown) => number) {
    return [...this].sort(compare);
  },
  with(this: unknown[], index: number, value: unknown) {
    const copy = [...this];
    copy.splice(index, 1, value);
    return copy;
  },
};

for (const [name, value] of Object.entries(METHODS))
  if (!(name in Array.prototype))
    Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
