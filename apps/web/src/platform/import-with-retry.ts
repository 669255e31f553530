// A browser remembers a failed import() for as long as the page lives, and would fail it again without asking. So the
// build sends every import() through here, which first gets its files into the cache by means that can be repeated.

const arrivals = new Map<string, Promise<unknown>>();

function link(href: string): Promise<unknown> {
  const sheet = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  return new Promise((resolve, reject) => {
    sheet.onload = resolve;
    sheet.onerror = () => {
      sheet.remove();
      reject(new Error(`${href} did not arrive.`));
    };
    document.head.append(sheet);
  });
}

async function cache(href: string): Promise<unknown> {
  const response = await fetch(href);
  if (!response.ok) throw new Error(`${href} was answered with ${response.status}.`);
  return response.blob();
}

function bring(href: string): Promise<unknown> {
  const arrival = arrivals.get(href) ?? (href.endsWith('.css') ? link(href) : cache(href));
  arrivals.set(href, arrival);
  arrival.catch(() => arrivals.delete(href));
  return arrival;
}

for (const tag of document.querySelectorAll('script[src], link[href]')) {
  const address = tag.getAttribute('src') ?? tag.getAttribute('href') ?? '';
  arrivals.set(new URL(address, location.href).href, Promise.resolve());
}

/** @public `files` are all that the module needs, itself included, relative to `importer`. */
export async function importWithRetry<Module>(
  load: () => Promise<Module>,
  files: string[] = [],
  importer?: string,
): Promise<Module> {
  await Promise.all(files.map((file) => bring(new URL(file, importer).href)));
  return load();
}
