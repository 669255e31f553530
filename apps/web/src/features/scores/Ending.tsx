import { counted, ENDINGS, FATES, legacyOf, need, odysseusOf, whereabouts } from '@wine-dark-sea/rules/core';
import { addEpilogue, chooseEnding, hasMove, tellCard } from '@wine-dark-sea/rules/features';
import { show, useEntries, useRuleContext } from '../../session';
import { Button, buttonClass } from '../../ui/Button';
import { Fold } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { useBoxWords } from '../../widgets/commands/story-box';
import { CopyPicture } from '../../widgets/postcard';
import { SaveVoyage } from '../../widgets/seats/SaveVoyage';
import { Step } from '../../widgets/stage/Step';
import { OpenInvocations } from '../chronicle/Invocations';

export function Crossroads() {
  const { table } = useRuleContext();
  const footer = FATES.map((fate) => (
    <CommandButton key={fate} rule={chooseEnding} args={{ fate }} ifAllowed>
      {ENDINGS[fate].title}
    </CommandButton>
  ));
  return <Step above={whereabouts(table)} title="Both his fates arrive together" footer={footer} />;
}

export function Ending() {
  const ctx = useRuleContext();
  const { table } = ctx;
  const { text, drafts } = useBoxWords();
  const { title, line } = ENDINGS[need(table, 'voyage').ending ?? 'mortality'];
  const { doom, motivations } = odysseusOf(table);
  const ending = useEntries().findLast((entry) => entry.kind === 'ending');
  const mine = hasMove(ctx, 'add-epilogue');
  const footer = (
    <>
      <Button look={mine ? 'plain' : 'gold'} onClick={() => show({ kind: 'epic' })}>
        Read the epic
      </Button>
      {mine && (
        <CommandButton
          rule={addEpilogue}
          args={{ text }}
          drafts={drafts}
          look="gold"
          boxAsks="What became of the ship?"
        >
          Add to the epilogue
        </CommandButton>
      )}
    </>
  );
  return (
    <Step
      above={`${whereabouts(table)} · after ${counted(table.island.size, 'island')}`}
      title={title}
      announce={`${title}.`}
      footer={footer}
    >
      <p className="epithet">
        {doom?.narrator && `He is ${doom.how}. `}
        {!ending?.text && line}
      </p>
      <ul className="story small" aria-label="What he sailed for">
        {motivations.map((motivation) => (
          <li key={motivation.id} dir="auto" className={motivation.standing === 'fulfilled' ? 'wanderlust' : undefined}>
            {legacyOf(motivation)}
          </li>
        ))}
      </ul>
      <div className="folds">
        <CommandButton rule={tellCard} args={{ card: 'ending' }} look="quiet" ifAllowed>
          Read out the island’s ending
        </CommandButton>
        <Button look="quiet" onClick={() => show({ kind: 'replay' })}>
          Watch the replay
        </Button>
        {ending && <CopyPicture entry={ending} />}
        <a href="#/" className={buttonClass('quiet')}>
          Start another voyage
        </a>
        {table.seat.has(ctx.actor) && (
          <Fold title="Save it to a file">
            <SaveVoyage />
          </Fold>
        )}
        <OpenInvocations />
      </div>
    </Step>
  );
}
