import '@fontsource/marcellus/400.css';
import '@fontsource/alegreya/400.css';
import '@fontsource/alegreya/400-italic.css';
import '@fontsource/alegreya-sans/400.css';
import '@fontsource/alegreya-sans/700.css';

/** Asked for early, the fonts arrive while the scripts are starting up, and the first screen is laid out only once. */
export function fetchFonts(): void {
  // Not for translation: these are CSS.
  for (const font of ['1em Marcellus', '1em Alegreya', '1em "Alegreya Sans"', 'bold 1em "Alegreya Sans"'])
    document.fonts.load(font).catch(() => {});
}
