import { isAlone, ODDS, type Odds, PROMPTS, type PromptKind } from '@wine-dark-sea/rules/core';
import { askOracle, YES_UP_TO } from '@wine-dark-sea/rules/features';
import { useState } from 'react';
import { percent, t } from '../../platform/language';
import { closeOverlay, useRuleContext } from '../../session';
import { allDrafts, useDraft, writeDraft } from '../../session/drafts';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TextField, Tick } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';

const NAMES: Record<Odds | PromptKind, string> = {
  'nearly-certain': t('Nearly certain'),
  likely: t('Likely'),
  even: t('Even'),
  unlikely: t('Unlikely'),
  'nearly-impossible': t('Nearly impossible'),
  place: t('A place'),
  person: t('A person'),
  name: t('A name'),
  want: t('A want'),
  twist: t('A twist'),
};

function toBox(words: string): void {
  writeDraft('story', `${allDrafts().story ?? ''} ${words}`.trim());
  closeOverlay();
}

export default function AskOracle() {
  const { table } = useRuleContext();
  const [{ question }, setDraft] = useDraft('asking', { question: '' });
  const [aloud, setAloud] = useState(isAlone(table));
  const [latest, ...earlier] = [...table.answers.values()].flatMap(({ latest }) => latest).reverse();
  return (
    <Dialog title={t('Ask the oracle')} onClose={closeOverlay}>
      <TextField
        label={t('A question that takes yes or no (type it, or just think it)')}
        example={t('Is the gate guarded?')}
        value={question}
        onChange={(question) => setDraft({ question })}
      />
      <fieldset className="row">
        <legend className="muted small">{t('How likely is a yes?')}</legend>
        {ODDS.map((to) => (
          <CommandButton
            key={to}
            rule={askOracle}
            args={{ to, aloud, ...(aloud && { question }) }}
            drafts={['asking']}
            look="chip"
          >
            {NAMES[to]} <small className="muted">{percent(5 * YES_UP_TO[to])}</small>
          </CommandButton>
        ))}
      </fieldset>
      <fieldset className="row">
        <legend className="muted small">{t('Or ask for an idea')}</legend>
        {PROMPTS.map((to) => (
          <CommandButton key={to} rule={askOracle} args={{ to, aloud: false }} look="chip">
            {NAMES[to]}
          </CommandButton>
        ))}
      </fieldset>
      <Tick checked={aloud} onChange={setAloud}>
        {t('Put the question and its answer in the story')}
      </Tick>
      <div role="status" aria-label={t('The oracle’s answer')}>
        {latest && (
          <div key={latest.id} className="inset spread">
            <div>
              <p className="muted small">{NAMES[latest.to]}</p>
              <p className="epithet">{latest.words}</p>
            </div>
            <Button look="quiet" onClick={() => toBox(latest.words)}>
              {t('Use it')}
            </Button>
          </div>
        )}
      </div>
      <ul className="muted small" aria-label={t('Earlier answers')}>
        {earlier.map(({ id, to, words }) => (
          <li key={id}>
            {NAMES[to]}: {words}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
