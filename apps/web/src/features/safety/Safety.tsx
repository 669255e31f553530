import { all, BOUNDS, byOrder } from '@wine-dark-sea/rules/core';
import { addBoundary, removeBoundary } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { closeOverlay, useDraft, useRuleContext } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';

const WORDS = {
  line: { title: t('Lines'), meaning: t('These stay out of the story altogether.'), example: t('Harm to children') },
  veil: {
    title: t('Veils'),
    meaning: t('These may happen, but out of sight.'),
    example: t('Drowning, told in detail'),
  },
};

function List({ type }: { type: (typeof BOUNDS)[number] }) {
  const { table } = useRuleContext();
  const [words, setWords] = useDraft(type, '');
  const { title, meaning, example } = WORDS[type];
  const listed = all(table, 'boundary').filter((boundary) => boundary.type === type);
  return (
    <section className="inset stack" aria-label={title}>
      <h3 className="rubric">{title}</h3>
      <p className="muted small">{meaning}</p>
      <ul>
        {listed.sort(byOrder).map(({ id, words }) => (
          <li key={id} className="spread">
            <bdi className="story">{words}</bdi>
            <CommandButton
              rule={removeBoundary}
              args={{ boundary: id }}
              look="quiet"
              aria-label={t('Remove {words}', { words })}
              confirm={{
                question: type === 'line' ? t('Remove this line?') : t('Remove this veil?'),
                warning: t(
                  'Do so only if it is yours, or the table has agreed. Its words are erased. The chat will say that one went, but not which, or who removed it.',
                ),
                yes: t('Remove it'),
              }}
            >
              {t('Remove')}
            </CommandButton>
          </li>
        ))}
      </ul>
      <CommandForm
        rule={addBoundary}
        args={{ type, words }}
        drafts={[type]}
        submit={type === 'line' ? t('Add the line') : t('Add the veil')}
      >
        <TextField
          label={type === 'line' ? t('A new line') : t('A new veil')}
          unlabelled
          example={example}
          value={words}
          onChange={setWords}
        />
      </CommandForm>
    </section>
  );
}

export default function Safety() {
  return (
    <Dialog title={t('Lines and veils')} onClose={closeOverlay}>
      <p className="muted">
        {t(
          'Say what you do not want in this story. Every player sees the list, and spectators do not. Who added a line or a veil, or called a pause, is never sent or stored, so not even the host can look it up.',
        )}
      </p>
      {BOUNDS.map((type) => (
        <List key={type} type={type} />
      ))}
    </Dialog>
  );
}
