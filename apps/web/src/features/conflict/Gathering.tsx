import { type Conflict, heldByOne, isAbsent, isGm, need, ROLES } from '@wine-dark-sea/rules/core';
import { hasMove, ready } from '@wine-dark-sea/rules/features';
import { useRuleContext } from '../../session';
import { stakesOf } from '../../text/conflict';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { commit } from '../../widgets/dice/contributions';
import { RuleLink } from '../../widgets/reference/Reference';
import { Step } from '../../widgets/stage/Step';
import { OddsIfOffered } from '../odds/Offered';
import { Wager } from '../options/offered';
import css from './conflict.module.css';
import { Setback } from './Declare';
import { SuggestTwist } from './Onlookers';
import { Meanwhile } from './OpenConflicts';
import { Pool } from './Pool';
import { Progress } from './Progress';
import { LateTelling } from './Telling';
import { GiveSides, Terms } from './Terms';

export function Gathering({ conflict }: { conflict: Conflict }) {
  const ctx = useRuleContext();
  const { table, actor } = ctx;
  const { id, pools, goal, stakes, active, resisting } = conflict;
  const defender = need(table, 'character', resisting.character).name;
  const clash = heldByOne(conflict);
  const unmanned = ROLES.filter((role) => clash || isAbsent(ctx, conflict[role].seat));
  const ownWord = ROLES.some((role) => conflict[role].seat === actor && !conflict[role].ready);
  const footer = hasMove(ctx, 'say-ready') && (
    <CommandButton rule={ready} args={{ conflict: id, pools }} lateArgs={ownWord ? commit : undefined} look="gold">
      Ready to roll
    </CommandButton>
  );
  // A phone stacks the pools, so one's own comes first.
  const order = resisting.seat === actor && !clash ? ROLES.toReversed() : ROLES;
  return (
    <Step above={<Progress at="Gather dice" />} title={goal} footer={footer}>
      <p className="muted small centred">
        {conflict.breaks && 'Only a full success breaks the hold. '}
        {conflict.combat
          ? `A fight: ${defender} could be wounded or ${resisting.status === 'divine' ? 'driven from the field' : 'slain'}.`
          : stakesOf(stakes, defender)}{' '}
        Each side keeps its best three dice.
      </p>
      {isGm(ctx) && !conflict.combat && <Setback active={active.character} resisting={resisting.character} />}
      {isGm(ctx) && unmanned.length > 0 && (
        <div className="warning row">
          {!clash && <p>A side’s player is away, so give their side to another seat or to the Fates.</p>}
          <GiveSides conflict={conflict} roles={unmanned} />
        </div>
      )}
      <OddsIfOffered conflict={conflict} />
      <Wager conflict={conflict} />
      <LateTelling />
      {!isGm(ctx) && <SuggestTwist />}
      <div className={css.pools}>
        {order.map((role) => (
          <Pool key={role} conflict={conflict} side={role} />
        ))}
      </div>
      {isGm(ctx) && <SuggestTwist />}
      <div>
        <Terms conflict={conflict} />
        <Meanwhile />
      </div>
      <div className="row centred">
        <RuleLink topic="Gathering dice">How dice are gathered</RuleLink>
      </div>
    </Step>
  );
}
