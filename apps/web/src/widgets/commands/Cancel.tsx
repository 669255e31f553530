import { t } from '../../platform/language';
import { quoted, typedOnlyIn } from '../../session';
import { Confirm } from '../../ui/Dialog';

type Props = { draft: unknown; saved: unknown; onClick(): void; children?: string };

/** Leaves an editor, and asks first if `draft` has words that `saved` has not. */
export function Cancel({ draft, saved, onClick, children = t('Cancel') }: Props) {
  const unsaved = typedOnlyIn(draft, saved);
  return (
    <Confirm
      look="quiet"
      needless={unsaved.length === 0}
      question={t('Discard your changes?')}
      warning={t('You have not saved {quoted}.', { quoted: quoted(unsaved) })}
      yes={t('Discard them')}
      onConfirm={onClick}
    >
      {children}
    </Confirm>
  );
}
