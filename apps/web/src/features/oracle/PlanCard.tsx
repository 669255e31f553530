import {
  type Card as CardKind,
  encounterOf,
  type PlanRecord,
  STATUS_NAMES,
  styled,
  type TrialKind,
  type WayKind,
} from '@wine-dark-sea/rules/core';
import {
  type Beat,
  bringOnInhabitant,
  marinerFor,
  naming,
  type Posed,
  passOver,
  poseTrial,
  setUpOf,
  tellCard,
  trialOf,
  wayOf,
  waysOf,
  wordsOfCard,
} from '@wine-dark-sea/rules/features';
import { say, t } from '../../platform/language';
import { closeOverlay, useRuleContext } from '../../session';
import { useTableStore } from '../../session/store';
import type { Look } from '../../ui/Button';
import { InFoot } from '../../ui/Foot';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { commit } from '../../widgets/dice/contributions';
import { Card } from './Card';
import css from './signs.module.css';
import { CONTEST_NAMES, THE_TRIAL, TRIAL_NAMES, WAY_NAMES } from './ways';

function PassOver({ card }: { card: TrialKind | CardKind }) {
  return (
    <InFoot>
      <CommandButton rule={passOver} args={{ card }} look="quiet">
        {t('Pass over')}
      </CommandButton>
    </InFoot>
  );
}

function declaring({ kind }: Posed, way: WayKind) {
  return { rule: poseTrial, args: { trial: kind, declares: true, way }, lateArgs: commit, onDone: closeOverlay };
}

/** The figure makes the first move. In a moment that cannot be resisted, the mariner does. */
export function DeclareTrial({ posed, look }: { posed: Posed; look: Look }) {
  const way = posed.kind === 'moment' && waysOf(posed).includes('send') ? 'send' : 'resist';
  return (
    <CommandButton {...declaring(posed, way)} look={look}>
      {t('Declare {trial}', { trial: THE_TRIAL[posed.kind] })}
    </CommandButton>
  );
}

/** A way that a player has just named is the gold one. Until then, the figure can make the first move. */
function Ways({ posed }: { posed: Posed }) {
  const ctx = useRuleContext();
  const latest = useTableStore(({ story }) => story.entries.findLast(({ kind }) => kind === 'passage'));
  const said = latest?.kind === 'passage' && latest.seat !== ctx.actor ? latest.text : '';
  const labels = encounterOf(ctx.table)?.ways ?? [];
  const chosen = waysOf(posed).find((_, place) => labels[place] && said.includes(labels[place]));
  return (
    <>
      <fieldset className={css.ways} aria-label={t('Ways in')}>
        {waysOf(posed).map((way) => {
          const { label, contest } = wayOf(ctx.table, posed, way);
          return (
            <CommandButton key={way} {...declaring(posed, way)} look={way === chosen ? 'gold' : 'plain'}>
              <bdi>{naming(ctx.table, label, marinerFor(ctx))}</bdi>{' '}
              <small>{contest ? CONTEST_NAMES[contest] : WAY_NAMES[way]}</small>
            </CommandButton>
          );
        })}
      </fieldset>
      {!chosen && <DeclareTrial posed={posed} look="gold" />}
    </>
  );
}

const OUTCOMES = { won: t('The crew won'), half: t('The crew half won'), lost: t('The crew lost') };

function TrialCard({
  step,
  posed,
  planned,
}: {
  step: 'read' | 'declare' | 'outcome';
  posed: Posed;
  planned: PlanRecord;
}) {
  const ctx = useRuleContext();
  const { kind, sheet } = posed;
  const named = `${sheet.name} (${say(STATUS_NAMES[sheet.status])})`;
  const who = sheet.wants ? t('{named}, who wants: {wants}', { named, wants: sheet.wants }) : named;
  if (step === 'read')
    return (
      <Card
        lead={t('{name}, which only you have seen. {who}', { name: TRIAL_NAMES[kind], who })}
        words={naming(ctx.table, setUpOf(ctx.table, posed), marinerFor(ctx))}
      >
        <PassOver card={kind} />
        <CommandButton rule={poseTrial} args={{ trial: kind, declares: false }} look="gold">
          {t('Read out the set-up')}
        </CommandButton>
      </Card>
    );
  if (step === 'declare')
    return (
      <Card lead={t('Press the way in that the players choose. {who}', { who })} words="">
        <PassOver card={kind} />
        <Ways posed={posed} />
      </Card>
    );
  const { taken, ended } = encounterOf(ctx.table) ?? {};
  const how = taken?.way === 'yield' ? t('They gave way') : OUTCOMES[ended?.result ?? 'half'];
  return (
    <Card lead={t('{how}. The island’s words for it:', { how })} words={wordsOfCard(ctx, planned, 'outcome')}>
      <PassOver card={kind} />
      <CommandButton rule={tellCard} args={{ card: 'outcome' }} look="gold">
        {t('Read it out')}
      </CommandButton>
    </Card>
  );
}

const TOLD = {
  secret: [t('The secret, which only you know'), t('Tell the secret')],
  follower: [t('Something follows the ship, and may come back on a later island'), t('Add the thread')],
} as const;

/** The plan's card for a beat, if the beat is one of the plan's. */
export function PlanCard({ beat, planned }: { beat: Beat; planned: PlanRecord }) {
  const ctx = useRuleContext();
  if (beat.step === 'secret' || beat.step === 'follower') {
    const [lead, action] = TOLD[beat.step];
    return (
      <Card lead={lead} words={wordsOfCard(ctx, planned, beat.step)}>
        <PassOver card={beat.step} />
        <CommandButton rule={tellCard} args={{ card: beat.step }} look="gold">
          {action}
        </CommandButton>
      </Card>
    );
  }
  if ('trial' in beat) {
    const posed = trialOf(planned, beat.trial);
    return posed && <TrialCard step={beat.step} posed={posed} planned={planned} />;
  }
  const sheet = beat.step === 'bring-on' && planned.plan.inhabitants[beat.inhabitant];
  if (!sheet) return null;
  const [epithet] = sheet.epithets;
  return (
    <Card
      lead={
        sheet.wants ? t('Waiting in the wings, and wants: {wants}', { wants: sheet.wants }) : t('Waiting in the wings')
      }
      words={`${epithet ? styled(sheet.name, epithet) : sheet.name} (${say(STATUS_NAMES[sheet.status])})`}
    >
      <CommandButton rule={bringOnInhabitant} args={{ inhabitant: beat.inhabitant }} look="gold">
        {t('Bring them on')}
      </CommandButton>
    </Card>
  );
}
