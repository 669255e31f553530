import type { Table } from '@wine-dark-sea/rules/core';
import {
  type Conflict,
  need,
  openConflicts,
  playerOf,
  ROLES,
  speaksFor,
  spentFates,
  THE_FATES,
} from '@wine-dark-sea/rules/core';
import { checkRule, drop, movesFor, startAgain, takeUp, voidConflict } from '@wine-dark-sea/rules/features';
import { asWritten, t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { fateOf } from '../../text/scores';
import type { Look } from '../../ui/Button';
import type { Asking } from '../../ui/Dialog';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { commit } from '../../widgets/dice/contributions';
import { Hold } from './Hold';

/** Those who have spent their last point on this conflict meet their fate as soon as it ends. */
function askingBeforeDrop(table: Table, conflict: Conflict): Asking | null {
  const fates = ROLES.flatMap((role) => {
    const character = need(table, 'character', conflict[role].character);
    if (character.type === 'figure' || !conflict[role].spentLast) return [];
    return spentFates(character.scores).map((fate) => fateOf(character, fate));
  });
  if (!fates[0]) return null;
  return {
    question: t('End this conflict?'),
    warning: t('A last point was spent on it. Once both sides agree, {fates}.', { fates: fates[0] }),
    yes: t('End it'),
  };
}

function Tie({ conflict, look }: { conflict: Conflict; look: Look }) {
  const ctx = useRuleContext();
  const mine = ROLES.filter(
    (role) =>
      conflict[role].seat !== THE_FATES &&
      !checkRule(ctx, drop, { conflict: conflict.id, character: conflict[role].character, agrees: true }),
  );
  return mine.map((role) => {
    const { character, agrees } = conflict[role];
    const as = mine.length > 1 ? ` ${t('as {name}', { name: need(ctx.table, 'character', character).name })}` : '';
    return (
      <div key={role} className="row">
        <CommandButton
          rule={startAgain}
          lateArgs={commit}
          look={role === mine[0] ? look : 'plain'}
          args={{ conflict: conflict.id, roll: conflict.roll ?? '', character, text: '' }}
        >
          {conflict.combat ? t('Fight on') : t('Start again')}
          {as}
        </CommandButton>
        <CommandButton
          rule={drop}
          args={{ conflict: conflict.id, character, agrees: !agrees }}
          aria-pressed={agrees}
          confirm={agrees ? null : askingBeforeDrop(ctx.table, conflict)}
        >
          {conflict.combat ? t('Part') : t('Drop it')}
          {as}
        </CommandButton>
      </div>
    );
  });
}

function Item({ conflict, look }: { conflict: Conflict; look: Look }) {
  const ctx = useRuleContext();
  const { table } = ctx;
  const answers = movesFor(ctx, 'strike-back').some((move) => move.conflict === conflict.id);
  const { id, stage, goal, onMomentum, combat, riposte } = conflict;
  const [active, resisting] = ROLES.map((role) => need(table, 'character', conflict[role].character).name);
  const dropper = conflict.active.agrees ? active : conflict.resisting.agrees && resisting;
  const state = {
    waiting: riposte ? t('the next attack') : onMomentum ? t('waiting, on momentum') : t('waiting'),
    open: combat
      ? dropper
        ? t('a standoff. {dropper} would part', { dropper })
        : t('a standoff')
      : dropper
        ? t('tied, and still open. {dropper} would drop it', { dropper })
        : t('tied, and still open'),
    held: combat ? t('{resisting} is at the victor’s mercy', { resisting }) : t('{resisting} is pinned', { resisting }),
  }[stage === 'open' || stage === 'held' ? stage : 'waiting'];
  return (
    <li className="stack">
      <div>
        <p className="story" {...asWritten()}>
          {goal}
        </p>
        <p className="muted small">{t('{active} against {resisting} · {state}', { active, resisting, state })}</p>
      </div>
      {stage === 'held' && <Hold conflict={conflict} look={look} />}
      {stage === 'open' && <Tie conflict={conflict} look={look} />}
      {stage === 'waiting' && (
        <div className="row">
          <CommandButton rule={takeUp} args={{ conflict: id }} look={look} ifAllowed>
            {answers ? t('Strike back') : t('Take it up')}
          </CommandButton>
          <CommandButton
            rule={voidConflict}
            args={{ conflict: id }}
            look="quiet"
            ifAllowed
            confirm={
              speaksFor(ctx, playerOf(table, conflict, 'active'))
                ? null
                : {
                    question: t('Call it off?'),
                    warning: t('It is {active}’s, and the GM would be voiding it.', { active }),
                    yes: t('Void it'),
                  }
            }
          >
            {answers ? t('Break off') : t('Call it off')}
          </CommandButton>
        </div>
      )}
    </li>
  );
}

export function OpenConflicts({ pressing = null }: { pressing?: string | null }) {
  const open = openConflicts(useRuleContext().table);
  if (open.length === 0) return null;
  return (
    <section aria-label={t('Open conflicts')}>
      <ol className="stack">
        {open
          .toSorted((a, b) => Number(b.id === pressing) - Number(a.id === pressing))
          .map((conflict) => (
            <Item key={conflict.id} conflict={conflict} look={conflict.id === pressing ? 'gold' : 'plain'} />
          ))}
      </ol>
    </section>
  );
}
