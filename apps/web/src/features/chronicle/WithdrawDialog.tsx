import { resolveEdits } from '@wine-dark-sea/rules/core';
import { mendPassage } from '@wine-dark-sea/rules/features';
import { asWritten, t } from '../../platform/language';
import { closeOverlay, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { CommandButton } from '../../widgets/commands/CommandButton';
import css from '../../widgets/story/chronicle.module.css';
import { wordsOf } from './Withdraw';

export default function WithdrawDialog({ entry: id }: { entry: string }) {
  const { story, chat, seat } = useTableStore();
  const entry = resolveEdits([...story.entries, ...chat.entries]).find((one) => one.id === id);
  const words = entry && wordsOf(entry);
  return (
    <Dialog title={t('Withdraw these words?')} onClose={closeOverlay}>
      {entry && words ? (
        <>
          <blockquote className={`${css.box} ${css.brief}`}>
            <p className={css.passage} {...asWritten()}>
              {words}
            </p>
          </blockquote>
          <p>
            {t('They are erased for everyone, and from the server, and cannot be brought back.')}
            {!('seat' in entry && entry.seat === seat) &&
              ` ${t('The table is told that you did this, as its keeper.')}`}
          </p>
          <div className="row">
            <CommandButton rule={mendPassage} args={{ entry: id, text: '' }} look="danger" onDone={closeOverlay}>
              {t('Withdraw them')}
            </CommandButton>
            <Button onClick={closeOverlay}>{t('Not now')}</Button>
          </div>
        </>
      ) : (
        <p>{t('They have gone.')}</p>
      )}
    </Dialog>
  );
}
