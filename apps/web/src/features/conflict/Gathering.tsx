import type { Conflict, Table } from '@wine-dark-sea/rules/core';
import {
  encounterOf,
  heldByOne,
  isAbsent,
  isGm,
  isLoneTrial,
  mainCharacterOf,
  nameOfSeat,
  need,
  ROLES,
  signed,
  total,
} from '@wine-dark-sea/rules/core';
import {
  hasMove,
  helpersOf,
  isInvolved,
  LAST_TIE,
  offerHelp,
  type Posed,
  perilOf,
  readinessOwed,
  ready,
  trialInHand,
  voidConflict,
  wouldRoll,
} from '@wine-dark-sea/rules/features';
import { listed, say, t } from '../../platform/language';
import { useIsPlayer, useRuleContext } from '../../session';
import { stakesOf } from '../../text/conflict';
import { askingBefore, stakesOfWay } from '../../text/trials';
import type { Asking } from '../../ui/Dialog';
import { Fold } from '../../ui/fields';
import { prefetched } from '../../ui/onDemand';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { useBoxFor, useBoxWords } from '../../widgets/commands/story-box';
import { commit } from '../../widgets/dice/contributions';
import { DantesPrice } from '../../widgets/options/DantesPrice';
import { RuleLink } from '../../widgets/reference/Reference';
import { Step } from '../../widgets/stage/Step';
import { ChanceIfOffered, OddsIfOffered } from '../odds/Offered';
import { Counters, Sacrifice, Wager } from '../options/offered';
import css from './conflict.module.css';
import { DiceChips, helpersFor } from './DiceChips';
import { Pool, Spending } from './Pool';
import { Queue } from './Queue';
import { Setback } from './Setback';
import { SuggestTwist } from './SuggestTwist';

const Terms = prefetched(t('The terms'), () => import('./Terms').then((code) => code.Terms));
const GiveSides = prefetched(t('The sides'), () => import('./Terms').then((code) => code.GiveSides));

function changeOf(table: Table, conflict: Conflict): string {
  const { changed } = conflict;
  if (!changed) return '';
  if (!changed[0]) return t('The terms have changed.');
  const terms = changed.map(({ role, label, dice }) =>
    t('{label} {amount} for {name}', {
      label,
      amount: signed(dice),
      name: need(table, 'character', conflict[role].character).name,
    }),
  );
  return `${say(nameOfSeat(table, changed[0].by))}: ${listed(terms)}.`;
}

/** An onlooker's mariner helps the crew's side, and says how in the story's box. */
function Help({ conflict }: { conflict: Conflict }) {
  const ctx = useRuleContext();
  const { text, drafts } = useBoxWords();
  const main = mainCharacterOf(ctx.table, ctx.actor);
  const offers = ROLES.flatMap((side) => helpersFor(ctx, { conflict, side }, true).map((helper) => ({ side, helper })));
  const helped = ROLES.some((side) => helpersOf(conflict[side]).some(({ by }) => by === ctx.actor));
  const first = helped ? undefined : (offers.find(({ helper }) => helper.id === main?.id) ?? offers[0]);
  useBoxFor(first && t('How does {helper} help?', { helper: first.helper.name }));
  if (!first) return null;
  const { side, helper } = first;
  return (
    <CommandButton
      rule={offerHelp}
      args={{ conflict: conflict.id, role: side, source: helper.id, text }}
      drafts={drafts}
      look="gold"
    >
      {t('{helper} {helper, select, many {help} other {helps}}', { helper: helper.name })}{' '}
      {need(ctx.table, 'character', conflict[side].character).name}
    </CommandButton>
  );
}

/** It asks before a lone trial's first roll, and again whenever more fate is spent. */
function askingBeforeRoll(table: Table, { resisting, tied }: Conflict, trial: Posed): Asking | null {
  const { way, who } = encounterOf(table)?.taken ?? {};
  const [tried, spent] = [table.character.get(who ?? ''), total(resisting.spending)];
  if (!way || !tried || (tied && spent === 0)) return null;
  return askingBefore(tried, perilOf(table, trial, way, tried, spent), 'full');
}

export function Gathering({ conflict }: { conflict: Conflict }) {
  const ctx = useRuleContext();
  const { table, actor } = ctx;
  const isPlayer = useIsPlayer();
  const { id, pools, goal, stakes, active, resisting } = conflict;
  const defender = need(table, 'character', resisting.character).name;
  const clash = heldByOne(conflict);
  const unmanned = ROLES.filter((role) => clash || isAbsent(ctx, conflict[role].seat));
  const ownWord = ROLES.some((role) => conflict[role].seat === actor && !conflict[role].ready);
  const trial = isLoneTrial(table, id) ? trialInHand(ctx) : undefined;
  const { way, who } = encounterOf(table)?.taken ?? {};
  const tried = table.character.get(who ?? '');
  const risk =
    trial && way && tried
      ? conflict.ties === LAST_TIE - 1
        ? t('One more tie, and the Result dice decide. {stakes}', {
            stakes: stakesOfWay(table, trial, way, tried),
          })
        : stakesOfWay(table, trial, way, tried)
      : conflict.combat
        ? resisting.status === 'divine'
          ? t('A fight: {defender} could be wounded or driven from the field, or else strike back.', { defender })
          : t('A fight: {defender} could be wounded or slain, or else strike back.', { defender })
        : stakesOf(stakes, defender);
  const footer = isInvolved(ctx, conflict) ? (
    !clash &&
    readinessOwed(ctx, conflict).length > 0 && (
      <CommandButton
        rule={ready}
        args={{ conflict: id, pools }}
        lateArgs={ownWord ? commit : undefined}
        confirm={trial && askingBeforeRoll(table, conflict, trial)}
        look={hasMove(ctx, 'say-ready') ? 'gold' : 'plain'}
      >
        {wouldRoll(ctx, conflict) ? t('Roll') : t('Ready to roll')}
      </CommandButton>
    )
  ) : (
    <Help conflict={conflict} />
  );

  return (
    <Step
      above={conflict.breaks ? t('Only a full success breaks the hold. {risk}', { risk }) : risk}
      title={goal}
      announce={changeOf(table, conflict)}
      footer={footer}
    >
      {isGm(ctx) && unmanned.length > 0 && (
        <div className="warning row">
          {!clash && <p>{t('A side’s player is away, so give their side to another seat or to the Fates.')}</p>}
          <GiveSides conflict={conflict} roles={unmanned} />
        </div>
      )}
      <div className={css.pools}>
        <Pool conflict={conflict} side="active" />
        <ChanceIfOffered conflict={conflict} />
        <Pool conflict={conflict} side="resisting" />
      </div>
      <Spending conflict={conflict} />
      <DantesPrice character={resisting.character} mortality={resisting.spending.mortality} />
      <div className={css.offers}>
        {ROLES.map((role) => (
          <DiceChips key={role} conflict={conflict} side={role} />
        ))}
      </div>
      <p className={css.change}>{changeOf(table, conflict)}</p>
      {isGm(ctx) && !conflict.combat && !trial && <Setback active={active.character} resisting={resisting.character} />}
      <div className="folds">
        {isPlayer && !trial && (
          <Fold title={t('More dice')}>
            <p className="muted small">
              {t(
                'Anything that bears on this adds a die or takes one, unless the GM denies it. Each side keeps its best three.',
              )}
            </p>
            {ROLES.map((role) => (
              <DiceChips key={role} conflict={conflict} side={role} rest />
            ))}
            <RuleLink topic="Gathering dice">{t('How dice are gathered')}</RuleLink>
          </Fold>
        )}
        <OddsIfOffered conflict={conflict} />
        {trial ? (
          <CommandButton rule={voidConflict} args={{ conflict: id }} look="quiet" ifAllowed>
            {t('Take another way in')}
          </CommandButton>
        ) : (
          <Terms conflict={conflict} />
        )}
        <SuggestTwist />
        <Sacrifice conflict={conflict} />
        {ROLES.map((role) => (
          <Counters key={role} conflict={conflict} side={role} />
        ))}
        <Wager conflict={conflict} />
        <Queue />
      </div>
    </Step>
  );
}
