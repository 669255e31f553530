import type { Conflict } from '@wine-dark-sea/rules/core';
import { basicsOf, pickBy } from '@wine-dark-sea/rules/core';
import { checkRule, suggestTwist } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useDraft, useRuleContext } from '../../session';
import { Fold, TextField } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { Votes } from '../crowd/Votes';

export { Suggestions } from './Suggestions';

/** For a player who holds neither side. The same few twists are offered all through a conflict. */
function Suggest({ conflict: { id: conflict } }: { conflict: Conflict }) {
  const { table, actor } = useRuleContext();
  const [words, setWords] = useDraft('suggestion', '');
  const own = table.suggestion.get(actor);
  const suggested = own?.conflict === conflict ? own.words : null;
  return (
    <Fold title={t('Suggest a twist')}>
      <p className="muted small" role="status">
        {suggested
          ? t('You suggest “{suggested}”. If this roll has a twist, whoever tells it sees your idea.', { suggested })
          : t('If this roll has a twist, whoever tells it sees your idea.')}
      </p>
      <div className="row">
        {[0, 1, 2]
          .map((place) => pickBy(basicsOf(table).twists, conflict + actor, place))
          .map((twist) => (
            <CommandButton
              key={twist}
              rule={suggestTwist}
              args={{ conflict, words: twist }}
              look="chip"
              aria-pressed={twist === suggested}
            >
              {twist}
            </CommandButton>
          ))}
      </div>
      <CommandForm rule={suggestTwist} args={{ conflict, words }} drafts={['suggestion']} submit={t('Suggest it')}>
        <TextField
          label={t('Your twist')}
          unlabelled
          example={t('One of your own')}
          value={words}
          onChange={setWords}
        />
      </CommandForm>
    </Fold>
  );
}

export default function Onlooking({ conflict }: { conflict: Conflict }) {
  const ctx = useRuleContext();
  return (
    <>
      {!checkRule(ctx, suggestTwist, { conflict: conflict.id, words: '' }) && <Suggest conflict={conflict} />}
      <Votes />
    </>
  );
}
