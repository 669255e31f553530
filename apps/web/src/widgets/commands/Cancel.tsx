import { quoted, typedOnlyIn } from '../../session';
import { Confirm } from '../../ui/Dialog';

type Props = { draft: unknown; saved: unknown; onClick(): void; children?: string };

/** Leaves an editor, and asks first if `draft` has words that `saved` has not. */
export function Cancel({ draft, saved, onClick, children = 'Cancel' }: Props) {
  const unsaved = typedOnlyIn(draft, saved);
  return (
    <Confirm
      look="quiet"
      needless={unsaved.length === 0}
      question="Discard your changes?"
      warning={`You have not saved ${quoted(unsaved)}.`}
      yes="Discard them"
      onConfirm={onClick}
    >
      {children}
    </Confirm>
  );
}
