import type { Plugin } from 'vite';

/**
 * Has Chromium compile each script on another thread as it arrives. Otherwise each function is compiled as it is first
 * called, which holds up a press or a frame. The hint must be the first line, and Vite puts its own before a banner.
 */
export function compileAhead(): Plugin {
  return {
    name: 'compile-ahead',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
  };
}
