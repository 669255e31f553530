import type { Pack } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { useDraft } from '../../session/drafts';
import { Button } from '../../ui/Button';
import { Fold, TextField } from '../../ui/fields';

const LABELS = {
  title: t('Title'),
  author: t('Author'),
  licence: t('Licence'),
  version: t('Version'),
  language: t('Language, such as en'),
};
const FIELDS = ['title', 'author', 'licence', 'version', 'language'] as const;
type Fields = Partial<Pick<Pack, (typeof FIELDS)[number]>>;

/** What a pack says of itself. */
export function About({ pack, onSave }: { pack: Pack; onSave(about: Fields): Promise<boolean> }) {
  const [draft, setDraft] = useDraft<Fields>('own-pack-about', {});
  return (
    <Fold title={t('Title, author and licence')}>
      {FIELDS.map((field) => (
        <TextField
          key={field}
          label={LABELS[field]}
          value={draft[field] ?? pack[field]}
          onChange={(value) => setDraft({ ...draft, [field]: value })}
        />
      ))}
      <div className="row">
        <Button onClick={() => onSave(draft).then((saved) => saved && setDraft(null))}>{t('Save these')}</Button>
      </div>
    </Fold>
  );
}
