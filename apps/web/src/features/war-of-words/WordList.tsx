import { all, isGm } from '@wine-dark-sea/rules/core';
import { addWord, type Lexeme, removeWord, STANCE_WORDS, STANCES, wordsOf } from '@wine-dark-sea/rules/war-of-words';
import { say, t } from '../../platform/language';
import { useDraft, useIsPlayer, useRuleContext } from '../../session';
import { Choice, Fold, TextField } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { Sign } from './Sign';
import css from './words.module.css';

const PARTS = [
  { value: 'verb', label: t('verb') },
  { value: 'adverb', label: t('adverb') },
] as const;
const HOMES = [...STANCES, 'general' as const].map((value) => ({
  value,
  label: value === 'general' ? t('general') : say(STANCE_WORDS[value]),
}));
const BLANK: Omit<Lexeme, 'forms'> & { forms: string } = { word: '', part: 'verb', stance: 'fire', forms: '' };

function NewWord() {
  const [entry, setEntry] = useDraft('word', BLANK);
  const verb = entry.part === 'verb';
  const forms = verb ? entry.forms.split(',').filter((form) => form.trim()) : [];
  return (
    <CommandForm rule={addWord} args={{ ...entry, forms }} drafts={['word']} submit={t('Add the word')}>
      <div className={css.words}>
        <TextField
          label={t('A new word')}
          example={verb ? t('slay') : t('wisely')}
          value={entry.word}
          onChange={(word) => setEntry({ ...entry, word })}
        />
        <Choice
          label={t('Part of speech')}
          value={entry.part}
          options={PARTS}
          onChange={(part) => setEntry({ ...entry, part })}
        />
        <Choice
          label={t('Its stance')}
          value={entry.stance ?? 'general'}
          options={HOMES}
          onChange={(stance) => setEntry({ ...entry, stance: stance === 'general' ? null : stance })}
        />
        {verb && (
          <TextField
            label={t('Any irregular forms')}
            example={t('slew, slain')}
            value={entry.forms}
            onChange={(forms) => setEntry({ ...entry, forms })}
          />
        )}
      </div>
    </CommandForm>
  );
}

export function WordList() {
  const ctx = useRuleContext();
  const player = useIsPlayer();
  const { table } = ctx;
  const words = (part: Lexeme['part'], stance: Lexeme['stance']) =>
    wordsOf(table, part)
      .flatMap((entry) => (entry.stance === stance ? entry.word : []))
      .sort()
      .join(', ');
  return (
    <Fold title={t('The word list')}>
      <dl className={css.list}>
        {[...STANCES, null].map((stance) => (
          <div key={stance}>
            <dt>{stance ? <Sign stance={stance} /> : t('General')}</dt>
            <dd>
              {words('verb', stance)} <i className={css.adverbs}>{words('adverb', stance)}</i>
            </dd>
          </div>
        ))}
      </dl>
      {player && <NewWord />}
      {isGm(ctx) && table.word.size > 0 && (
        <div className="row">
          {all(table, 'word').map(({ id, word }) => (
            <CommandButton key={id} rule={removeWord} args={{ word: id }} look="chip">
              {t('Remove “{word}”', { word })}
            </CommandButton>
          ))}
        </div>
      )}
    </Fold>
  );
}
