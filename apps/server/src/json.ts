const written = new WeakMap<object, string>();

/** A command's changes and entries are stored, and then nearly always sent as they are, so their text is kept between the two. */
export function jsonOf(value: object): string {
  let text = written.get(value);
  if (text === undefined) {
    text = JSON.stringify(value);
    written.set(value, text);
  }
  return text;
}
