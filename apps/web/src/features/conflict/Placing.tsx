import {
  type Conflict,
  highestFirst,
  isByPost,
  legalPlacements,
  need,
  type Placement,
  type Role,
  SLOTS,
} from '@wine-dark-sea/rules/core';
import { lockIn, movesOf, ownHand, precheck, startOver, voidConflict } from '@wine-dark-sea/rules/features';
import { useDeferredValue, useState } from 'react';
import { rich, say, t } from '../../platform/language';
import { pendingOf, useDraft, useRuleContext, useTableStore } from '../../session';
import { betOf, SLOT_QUESTIONS } from '../../text/conflict';
import { Tick } from '../../ui/fields';
import { showToast } from '../../ui/Toast';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { Board, CoveredSlots, OpenSlots } from '../../widgets/dice/Board';
import css from '../../widgets/dice/board.module.css';
import { hasLostContribution } from '../../widgets/dice/contributions';
import { Step } from '../../widgets/stage/Step';
import { CounselIfOffered } from '../odds/Offered';
import { Arranger } from './Arranger';
import { Queue } from './Queue';
import { Contender } from './RevealedDice';
import { SuggestTwist } from './SuggestTwist';
import { Voiding } from './Voiding';

export function Placing({ conflict }: { conflict: Conflict }) {
  const ctx = useRuleContext();
  const { table } = ctx;
  const roll = conflict.roll ?? '';
  const hand = ownHand(ctx);
  // The arrangement stays in this browser until it is locked in.
  const [draft, setDraft] = useDraft<{ roll: string; placement: Placement } | null>('placement', null);
  const arranged = draft?.roll === roll ? draft.placement : null;
  // A lock-in that is on its way already binds, so the dice stop moving.
  const outbox = useTableStore((state) => state.outbox);
  const locked = hand?.placement ?? pendingOf(outbox, lockIn).find(({ args }) => args.roll === roll)?.args.placement;
  const placement = hand && (locked ?? arranged ?? legalPlacements(hand.role, hand.rolled)[0]);
  // The press is marked at once, and the controls are cleared away in the next frame.
  const cleared = useDeferredValue(Boolean(locked));
  const placing = hand && placement && !cleared;

  const byPost = isByPost(table);
  // A fight is not gone on with unless the player says so.
  const [pressOn, setPressOn] = useState(!conflict.combat);

  function arrange(placement: Placement): boolean {
    if (locked) return false;
    const refusal = precheck(ctx, lockIn, { roll, placement });
    if (refusal) showToast(say(refusal));
    else setDraft({ roll, placement });
    return !refusal;
  }

  function who(role: Role) {
    const { character, locked } = conflict[role];
    return (
      <Contender character={character} name={need(table, 'character', character).name}>
        <small className={locked ? 'wanderlust' : 'muted'}>{locked ? t('locked in') : t('placing')}</small>
      </Contender>
    );
  }

  function slots(role: Role) {
    if (hand?.role !== role || !placement) return <CoveredSlots locked={conflict[role].locked} />;
    if (!placing) return <OpenSlots placement={placement} side={role} />;
    return <Arranger hand={hand} placement={placement} onArrange={arrange} />;
  }

  const spare = highestFirst(hand?.rolled ?? []).slice(SLOTS.length);
  const stuck = hasLostContribution(ctx) || movesOf(ctx).some(({ task }) => task === 'start-over');
  const footer = placing && (
    <CommandButton rule={lockIn} args={{ roll, placement, ...(byPost && { pressOn }) }} look="gold">
      {t('Lock in')}
    </CommandButton>
  );
  return (
    <Step
      title={conflict.goal}
      announce={
        placing && hand.rolled.length
          ? t('You rolled {faces}.', { faces: highestFirst(hand.rolled).join(', ') })
          : undefined
      }
      footer={
        stuck ? (
          <CommandButton rule={startOver} args={{ roll }}>
            {t('Start the roll over')}
          </CommandButton>
        ) : (
          footer
        )
      }
    >
      <Voiding conflict={conflict} />
      <div className={css.cast} data-unconfirmed={Boolean(locked) && !hand?.placement}>
        <Board compact near={hand?.role ?? 'active'} who={who} slots={slots} captions={SLOT_QUESTIONS} />
      </div>
      {placing && (
        <div className="centred">
          <p className="epithet" aria-live="polite">
            {betOf(hand.role, placement, conflict.combat)}
          </p>
          <p id="arranging" className="muted small">
            {rich('Tap two dice to swap them<span>, or use the arrow keys</span>.', {
              span: (words) => <span className="unseen">{words}</span>,
            })}
            {spare.length > 0 && ` ${t('Set aside: {spare}.', { spare: spare.join(', ') })}`}
          </p>
        </div>
      )}
      {placing && <CounselIfOffered conflict={conflict} hand={hand} placement={placement} onArrange={arrange} />}
      <div className="folds">
        {placing && byPost && (
          <Tick checked={pressOn} onChange={setPressOn}>
            {conflict.combat ? t('If it is a tie, fight on') : t('If it is a tie, press on')}
          </Tick>
        )}
        <SuggestTwist />
        <Queue />
        {!conflict.voidAsked && (
          <CommandButton rule={voidConflict} args={{ conflict: conflict.id }} look="quiet" ifAllowed>
            {t('Ask to void the roll')}
          </CommandButton>
        )}
      </div>
    </Step>
  );
}
