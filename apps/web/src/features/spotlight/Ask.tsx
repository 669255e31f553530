import { longestWaiting, mainCharacterOf, seatsOf } from '@wine-dark-sea/rules/core';
import { passSpotlight, questionFor } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { compose, useRuleContext } from '../../session';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { useBoxFor, useBoxWords } from '../../widgets/commands/story-box';
import { Step } from '../../widgets/stage/Step';

/** Passes the spotlight with the question in the story's box, or with one of the game's. */
export default function Ask() {
  const ctx = useRuleContext();
  const { table, actor } = ctx;
  const { text, drafts } = useBoxWords();
  const seats = [...new Set([...longestWaiting(ctx), ...seatsOf(table)])].filter(({ id }) => id !== actor);
  useBoxFor(t('Type your own question'));
  return (
    <Step
      title={text || t('Pass the spotlight')}
      prompt={t('Whom do you ask? It becomes their move.')}
      onLeave={() => compose(null)}
    >
      {seats.map(({ id, name }) => (
        <div key={id} className="spread">
          <p className="epithet">{text ? mainCharacterOf(table, id)?.name : questionFor(table, id)}</p>
          <CommandButton
            rule={passSpotlight}
            args={{ seat: id, text: text || questionFor(table, id) }}
            drafts={drafts}
            onDone={() => compose(null)}
          >
            {t('Ask {name}', { name })}
          </CommandButton>
        </div>
      ))}
    </Step>
  );
}
