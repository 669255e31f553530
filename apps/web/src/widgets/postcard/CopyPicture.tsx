import { download, HANDOVERS } from '../../platform/download';
import { t } from '../../platform/language';
import { Button } from '../../ui/Button';
import { showToast } from '../../ui/Toast';
import { type Pictured, postcardOf } from './postcard';
import css from './postcard.module.css';

const NAME = t('Copy as a picture');

/** Returns what to tell the player. */
async function copy(entry: Pictured): Promise<string> {
  const picture = postcardOf(entry);
  try {
    // Safari allows the write only during the press, so the clipboard is given the picture before it is finished.
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
    return t('The picture is copied. Paste it into a chat.');
  } catch {
    const name =
      entry.kind === 'roll' ? t('The Wine Dark Sea - a reveal.png') : t('The Wine Dark Sea - the ending.png');
    return HANDOVERS[await download(await picture, name, { forSharing: true })];
  }
}

/** The ending has the action in words. Rolls are many, so each has only a small sign. */
export default function CopyPicture({ entry }: { entry: Pictured }) {
  const onClick = async () => showToast(await copy(entry).catch(() => t('The picture could not be made.')));
  if (entry.kind === 'ending')
    return (
      <Button look="quiet" single onClick={onClick}>
        {NAME}
      </Button>
    );
  return (
    <button type="button" className={css.copy} aria-label={NAME} title={NAME} onClick={onClick}>
      <svg viewBox="0 0 22 22" aria-hidden="true">
        <path d="M6 3h14v12H6zM2 7v12h14M6 13l4-4 4 4 2-2 4 3M16 6.500h.1" />
      </svg>
    </button>
  );
}
