// Not for translation: these are CSS.
const FIRST_FONTS = ['1em Marcellus', '1em Alegreya', '1em "Alegreya Sans"', 'bold 1em "Alegreya Sans"'];

function load(): void {
  for (const font of FIRST_FONTS) document.fonts.load(font).catch(() => {});
}

/**
 * Has the fonts arrive while the scripts are starting up. Any sooner they would share the link with the scripts, and any
 * later with the request for a seat. Under a service worker, nothing has to wait for the link.
 */
export function fetchFonts(): void {
  if (navigator.serviceWorker?.controller) load();
  else document.querySelector('link[rel="modulepreload"]')?.addEventListener('load', load);
}
