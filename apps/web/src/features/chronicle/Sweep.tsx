import { isKeeper } from '@wine-dark-sea/rules/core';
import { withdrawWords } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useDraft, useRuleContext } from '../../session';
import { Fold, TextField } from '../../ui/fields';
import { showToast } from '../../ui/Toast';
import { CommandButton } from '../../widgets/commands/CommandButton';

/** The keeper's way to withdraw what is not a passage, and so is repeated all through the story. */
export function Sweep() {
  const [words, setWords] = useDraft('sweep', '');
  if (!isKeeper(useRuleContext())) return null;
  return (
    <Fold title={t('Withdraw a name or a phrase')}>
      <p className="muted small">
        {t(
          'For a name, an epithet or a goal that should never have been written. To withdraw a whole passage or a line of the chat, press Withdraw beside it.',
        )}
      </p>
      <TextField label={t('The words to withdraw')} value={words} onChange={setWords} />
      <div className="row">
        <CommandButton
          rule={withdrawWords}
          args={{ words }}
          drafts={['sweep']}
          look="danger"
          onDone={() => showToast(t('Those words are erased.'))}
          confirm={{
            question: t('Erase “{words}” everywhere?', { words: words.trim() }),
            warning: t(
              'Wherever they stand in the story, the open chat, a sheet or the island’s plan, whoever wrote them, they become “…”. This cannot be undone, and the table is told that you did it.',
            ),
            yes: t('Erase them'),
          }}
        >
          {t('Withdraw them everywhere')}
        </CommandButton>
      </div>
    </Fold>
  );
}
