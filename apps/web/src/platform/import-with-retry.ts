// A browser remembers a failed import() for as long as the page lives, and would fail it again without asking. So a
// module's files are first brought into the cache with fetch(), which can be repeated.

/** What each built script needs. The build writes this into the page, and the development server has none. */
const needs: Record<string, string[]> = JSON.parse(document.getElementById('chunks')?.textContent ?? '{}');

const arrivals = new Map<string, Promise<unknown>>();

async function cache(file: string): Promise<unknown> {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${file} was answered with ${response.status}.`);
  return response.blob();
}

function bring(file: string): Promise<unknown> {
  const arrival = arrivals.get(file) ?? cache(file);
  arrivals.set(file, arrival);
  arrival.catch(() => arrivals.delete(file));
  return arrival;
}

/** `load` must hold its own `import()`, since the built file's name is read from its source text. */
export async function importWithRetry<Module>(load: () => Promise<Module>): Promise<Module> {
  const files = new Set(Object.keys(needs).filter((file) => String(load).includes(file)));
  for (const file of files) for (const needed of needs[file] ?? []) files.add(needed);
  await Promise.all([...files].map(bring));
  return load();
}
