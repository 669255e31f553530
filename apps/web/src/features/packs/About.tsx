import type { Pack } from '@wine-dark-sea/rules/core';
import { useDraft } from '../../session/drafts';
import { Button } from '../../ui/Button';
import { Fold, TextField } from '../../ui/fields';

const LABELS = {
  title: 'Title',
  author: 'Author',
  licence: 'Licence',
  version: 'Version',
  language: 'Language, such as en',
};
const FIELDS = ['title', 'author', 'licence', 'version', 'language'] as const;
type Fields = Partial<Pick<Pack, (typeof FIELDS)[number]>>;

/** What a pack says of itself. */
export function About({ pack, onSave }: { pack: Pack; onSave(about: Fields): Promise<boolean> }) {
  const [draft, setDraft] = useDraft<Fields>('own-pack-about', {});
  return (
    <Fold title="Title, author and licence">
      {FIELDS.map((field) => (
        <TextField
          key={field}
          label={LABELS[field]}
          value={draft[field] ?? pack[field]}
          onChange={(value) => setDraft({ ...draft, [field]: value })}
        />
      ))}
      <div className="row">
        <Button onClick={() => onSave(draft).then((saved) => saved && setDraft(null))}>Save these</Button>
      </div>
    </Fold>
  );
}
