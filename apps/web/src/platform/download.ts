import { t } from './language';
/** What the page knows of a file that it has handed over. A browser never says whether a download was saved. */
export type Handover = 'shared' | 'requested' | 'doubtful' | 'declined';

export const HANDOVERS: Record<Handover, string> = {
  shared: t('The file was passed to the app that you chose.'),
  requested: t('Look for the file in your downloads.'),
  doubtful: t('This browser may not save files. If none arrives, press again, or open the page in Safari or Chrome.'),
  declined: t('The file was not sent anywhere.'),
};

/** An app's built-in browser may drop a download without a word. On an iPhone or iPad, one can pass for Safari. */
function mayDropDownloads(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  const isIpad = userAgent.includes('Macintosh') && maxTouchPoints > 1;
  return isIpad || /iPhone|iPad|; wv\)|FBA[NV]|Instagram|\bLine\/|MicroMessenger/.test(userAgent);
}

/** Null if there is no share sheet for this file, or if the press that asked for it was too long ago. */
async function share(file: File): Promise<Handover | null> {
  if (!navigator.canShare?.({ files: [file] })) return null;
  try {
    await navigator.share({ files: [file] });
    return 'shared';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'declined' : null;
  }
}

/** Hands a file over, through the share sheet where a download may be dropped or where the file is `forSharing`. */
export async function download(content: Blob, name: string, { forSharing = false } = {}): Promise<Handover> {
  const doubtful = mayDropDownloads();
  // A share sheet takes the name as it is, where a download would mend it.
  const file = new File([content], name.replace(/[\p{Cc}\p{Cs}\\/:*?"<>|]/gu, '_'), { type: content.type });
  const shared = (doubtful || forSharing) && (await share(file));
  if (shared) return shared;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return doubtful ? 'doubtful' : 'requested';
}
