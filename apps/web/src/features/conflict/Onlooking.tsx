import type { Conflict } from '@wine-dark-sea/rules/core';
import { checkRule, suggestTwist, TWISTS } from '@wine-dark-sea/rules/features';
import { useDraft, useRuleContext } from '../../session';
import { Fold, TextField } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';

const OFFERED = 3;

/** The same few all through a conflict, and most likely other ones for each onlooker. */
function twistsFor(seed: string): string[] {
  const start = [...seed].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0) % TWISTS.length;
  return [...TWISTS, ...TWISTS].slice(start, start + OFFERED);
}

/** Gives a player who holds neither side something to do. */
export default function Onlooking({ conflict }: { conflict: Conflict }) {
  const ctx = useRuleContext();
  const [words, setWords] = useDraft('suggestion', '');
  const own = ctx.table.suggestion.get(ctx.actor);
  const suggested = own?.conflict === conflict.id ? own.words : null;
  if (checkRule(ctx, suggestTwist, { conflict: conflict.id, words })) return null;
  return (
    <section className="inset stack" style={{ gap: 6 }} aria-label="Suggest a twist">
      <h3 className="rubric">Suggest a twist</h3>
      <p className="muted small" role="status">
        {suggested ? `You suggest “${suggested}”. ` : ''}If this roll has a twist, whoever tells it sees your idea.
      </p>
      <div className="row">
        {twistsFor(conflict.id + ctx.actor).map((twist) => (
          <CommandButton
            key={twist}
            rule={suggestTwist}
            args={{ conflict: conflict.id, words: twist }}
            look="chip"
            aria-pressed={twist === suggested}
          >
            {twist}
          </CommandButton>
        ))}
      </div>
      <Fold title="One of your own">
        <CommandForm
          rule={suggestTwist}
          args={{ conflict: conflict.id, words }}
          drafts={['suggestion']}
          submit="Suggest it"
        >
          <TextField
            label="Your twist"
            unlabelled
            example="The queen’s daughter stows away"
            value={words}
            onChange={setWords}
          />
        </CommandForm>
      </Fold>
    </section>
  );
}
