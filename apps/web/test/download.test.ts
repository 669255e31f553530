import { afterEach, expect, test, vi } from 'vitest';
import { download } from '../src/platform/download';

const DESKTOP = 'Mozilla/5.0 (X11; Linux x86_64) Chrome/140.0 Safari/537.36';
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148';
const ANDROID_APP = 'Mozilla/5.0 (Linux; Android 15; wv) Chrome/140.0 Mobile Safari/537.36';

const accepts = async () => {};
const fails = (name) => () => Promise.reject(new DOMException('', name));

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test.each([
  ['a desktop downloads, though it could share', DESKTOP, accepts, 'requested', 1],
  ['an iPhone shares', IPHONE, accepts, 'shared', 0],
  ['closing the share sheet downloads nothing', IPHONE, fails('AbortError'), 'declined', 0],
  ['a share sheet that will not open gives way to a download', IPHONE, fails('NotAllowedError'), 'doubtful', 1],
  ['an app’s browser with no share sheet is doubted', ANDROID_APP, undefined, 'doubtful', 1],
])('%s', async (_, userAgent, share, handover, downloads) => {
  const click = vi.fn();
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { userAgent, share, canShare: share && (() => true) });
  vi.stubGlobal('document', { createElement: () => ({ click }) });

  expect(await download(new Blob(['{}']), 'voyage.json')).toBe(handover);
  expect(click).toHaveBeenCalledTimes(downloads);
});
