import { ENDINGS, FATES, legacyOf, need, odysseusOf, whereabouts } from '@wine-dark-sea/rules/core';
import { addEpilogue, chooseEnding, hasMove, tellCard } from '@wine-dark-sea/rules/features';
import { asWritten, say, t } from '../../platform/language';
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
      {say(ENDINGS[fate].title)}
    </CommandButton>
  ));
  return <Step above={say(whereabouts(table))} title={t('Both his fates arrive together')} footer={footer} />;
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
        {t('Read the epic')}
      </Button>
      {mine && (
        <CommandButton
          rule={addEpilogue}
          args={{ text }}
          drafts={drafts}
          look="gold"
          boxAsks={t('What became of the ship?')}
        >
          {t('Add to the epilogue')}
        </CommandButton>
      )}
    </>
  );
  return (
    <Step
      above={t('{place} · after {count, plural, one {# island} other {# islands}}', {
        place: whereabouts(table),
        count: table.island.size,
      })}
      title={say(title)}
      announce={`${say(title)}.`}
      footer={footer}
    >
      <p className="epithet">
        {doom?.narrator && `${t('He is {how}.', { how: doom.how })} `}
        {!ending?.text && say(line)}
      </p>
      <ul className="story small" aria-label={t('What he sailed for')}>
        {motivations.map((motivation) => (
          <li
            key={motivation.id}
            {...asWritten()}
            className={motivation.standing === 'fulfilled' ? 'wanderlust' : undefined}
          >
            {say(legacyOf(motivation))}
          </li>
        ))}
      </ul>
      <div className="folds">
        <CommandButton rule={tellCard} args={{ card: 'ending' }} look="quiet" ifAllowed>
          {t('Read out the island’s ending')}
        </CommandButton>
        <Button look="quiet" onClick={() => show({ kind: 'replay' })}>
          {t('Watch the replay')}
        </Button>
        {ending && <CopyPicture entry={ending} />}
        <a href="#/" className={buttonClass('quiet')}>
          {t('Start another voyage')}
        </a>
        {table.seat.has(ctx.actor) && (
          <Fold title={t('Save it to a file')}>
            <SaveVoyage />
          </Fold>
        )}
        <OpenInvocations />
      </div>
    </Step>
  );
}
