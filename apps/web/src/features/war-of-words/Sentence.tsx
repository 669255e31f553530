import { isGm, seatInContest, speaksFor } from '@wine-dark-sea/rules/core';
import { hasMove, movesFor } from '@wine-dark-sea/rules/features';
import {
  type Action,
  actionOf,
  allowAction,
  nameOf,
  rollAction,
  type Speaking,
  type Statement,
} from '@wine-dark-sea/rules/war-of-words';
import { useState } from 'react';
import { say, t } from '../../platform/language';
import { Button } from '../../ui/Button';
import { InFoot } from '../../ui/Foot';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { Composer } from './Composer';
import { Dice } from './Dice';
import { Rulings } from './Rulings';
import { MarkedText, PART_NAMES } from './SentenceBox';
import css from './sentence.module.css';
import { useWar } from './useWar';

function Declared({ said, action }: { said: Statement; action: Action }) {
  const { table } = useWar();
  return (
    <section className="stack" aria-label={t('The sentence')}>
      <p className={css.sentence}>
        <bdi className="muted">{nameOf(table, said.character)}:</bdi>{' '}
        <bdi>
          <MarkedText text={action.sentence} marks={action.marks} />
        </bdi>
      </p>
      <ul className={css.claims}>
        {action.claims.map(
          ({ part, words, struck }) =>
            part !== 'use' &&
            part !== 'injury' && (
              <li key={part} data-part={part}>
                <span>{PART_NAMES[part]}</span> {struck ? <s>{words}</s> : <bdi>{words}</bdi>}
                {struck && ` ${t('(struck by the GM)')}`}
              </li>
            ),
        )}
      </ul>
      {action.refusal && <p className="warning">{say(action.refusal)}</p>}
      <Dice action={action} doubled={said.doubled} />
    </section>
  );
}

/** An action or an answer, from the empty box to the roll. */
export function Sentence({ phase }: { phase: Speaking }) {
  const { ctx, table, war, terms } = useWar();
  const [revising, setRevising] = useState(false);
  const { said } = phase;
  const speakers = movesFor(ctx, 'speak', 'answer').flatMap(({ character }) => character ?? []);
  // Whoever has spoken can still revise while the GM weighs it.
  const [speaker, ...others] =
    said && speaksFor(ctx, seatInContest(table, said.character)) ? [said.character] : speakers;
  const action = said && actionOf(table, war, said);
  const rulings = isGm(ctx) && <Rulings phase={phase} action={action} />;

  if (speaker && (!said || revising)) {
    return (
      <>
        <Composer phase={phase} speakers={[speaker, ...others]} onClose={() => setRevising(false)} />
        {rulings}
      </>
    );
  }
  if (!said || !action) return rulings;
  return (
    <>
      <Declared said={said} action={action} />
      {rulings}
      {(speaker || hasMove(ctx, 'weigh-sentence')) && (
        <InFoot>
          {speaker ? (
            <>
              <CommandButton
                rule={rollAction}
                args={terms}
                drafts={['sentence']}
                look={action.refusal ? 'plain' : 'gold'}
              >
                {t('Roll')}
              </CommandButton>
              <Button look={action.refusal ? 'gold' : 'plain'} onClick={() => setRevising(true)}>
                {t('Revise')}
              </Button>
            </>
          ) : (
            <CommandButton rule={allowAction} args={terms} look="gold">
              {t('Let it be rolled')}
            </CommandButton>
          )}
        </InFoot>
      )}
    </>
  );
}
