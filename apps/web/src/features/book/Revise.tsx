import { type Block, plainText } from '@wine-dark-sea/rules/book';
import { restoreBlock, reviseBlock } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useDraft } from '../../session';
import { Button } from '../../ui/Button';
import { ProseField } from '../../ui/fields';
import { Cancel } from '../../widgets/commands/Cancel';
import { CommandButton } from '../../widgets/commands/CommandButton';
import css from './epic.module.css';

/** The editor's buttons under one block. */
export function Revise({ block: { id, about, lines, revised } }: { block: Block }) {
  const key = `book:${id}`;
  const [text, setText] = useDraft<string | null>(key, null);
  if (!about) return null;
  const args = { block: id, about: [...new Set(about)] };
  if (text !== null)
    return (
      <div className="stack">
        <ProseField label={t('As the book will have it')} value={text} onChange={setText} />
        <div className={css.revising}>
          <CommandButton rule={reviseBlock} args={{ ...args, text }} drafts={[key]} look="gold">
            {t('Keep these words')}
          </CommandButton>
          <Cancel draft={text} saved={plainText(lines)} onClick={() => setText(null)} />
        </div>
      </div>
    );
  return (
    <div className={css.revising}>
      {revised !== 'cut' && (
        <>
          <Button look="chip" onClick={() => setText(plainText(lines))}>
            {t('Reword')}
          </Button>
          <CommandButton rule={reviseBlock} args={{ ...args, text: '' }} look="chip">
            {t('Cut')}
          </CommandButton>
        </>
      )}
      {revised && (
        <CommandButton rule={restoreBlock} args={{ block: id }} look="chip">
          {t('Put it back')}
        </CommandButton>
      )}
    </div>
  );
}
