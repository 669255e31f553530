import {
  type Conflict,
  counted,
  type Hand,
  highestFirst,
  legalPlacements,
  need,
  type Placement,
  type Role,
  SLOTS,
} from '@wine-dark-sea/rules/core';
import { lockIn, movesOf, ownHand, poolOf, precheck, startOver, voidConflict } from '@wine-dark-sea/rules/features';
import { pendingOf, useDraft, useRuleContext, useTableStore } from '../../session';
import { SLOT_QUESTIONS } from '../../text/conflict';
import { showToast } from '../../ui/Toast';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { Board, CoveredSlots, OpenSlots } from '../../widgets/dice/Board';
import css from '../../widgets/dice/board.module.css';
import { hasLostContribution } from '../../widgets/dice/contributions';
import { Die } from '../../widgets/dice/pieces';
import { RuleLink } from '../../widgets/reference/Reference';
import { Step } from '../../widgets/stage/Step';
import { CounselIfOffered } from '../odds/Offered';
import { Arranger } from './Arranger';
import { SuggestTwist } from './Onlookers';
import { Meanwhile } from './OpenConflicts';
import { sumOf } from './Pool';
import { Progress } from './Progress';
import { Voiding } from './Voiding';

function SetAside({ hand }: { hand: Hand }) {
  const spare = highestFirst(hand.rolled)
    .map((face, place) => ({ face, place }))
    .slice(SLOTS.length);
  if (spare.length === 0) return null;
  return (
    <p className={`${css.spare} muted small`}>
      Set aside <span className="unseen">{spare.map(({ face }) => face).join(', ')}</span>
      {spare.map(({ face, place }) => (
        <Die key={place} face={face} glaze={hand.role} />
      ))}
    </p>
  );
}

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
  const placing = hand && placement && !locked;

  function arrange(placement: Placement): boolean {
    const refusal = precheck(ctx, lockIn, { roll, placement });
    if (refusal) showToast(refusal.reason);
    else setDraft({ roll, placement });
    return !refusal;
  }

  function who(role: Role) {
    const side = conflict[role];
    return (
      <>
        <p dir="auto">{need(table, 'character', side.character).name}</p>
        <p className="muted small">
          {role} · {counted(poolOf(side, role), 'die', 'dice')} ·{' '}
          {side.locked ? <strong className="wanderlust">locked in</strong> : 'placing'}
        </p>
        <p className="muted small">{sumOf(side, role)}</p>
      </>
    );
  }

  function slots(role: Role) {
    if (hand?.role !== role || !placement) return <CoveredSlots locked={conflict[role].locked} />;
    if (!placing) return <OpenSlots placement={placement} side={role} />;
    return <Arranger hand={hand} placement={placement} onArrange={arrange} />;
  }

  const stuck = hasLostContribution(ctx) || movesOf(ctx).some(({ task }) => task === 'start-over');
  const footer = placing && (
    <CommandButton rule={lockIn} args={{ roll, placement }} look="gold">
      Lock in
    </CommandButton>
  );
  return (
    <Step
      above={<Progress at="Place" />}
      title={conflict.goal}
      announce={placing && hand.rolled.length ? `You rolled ${highestFirst(hand.rolled).join(', ')}.` : undefined}
      footer={
        stuck ? (
          <CommandButton rule={startOver} args={{ roll }}>
            Start the roll over
          </CommandButton>
        ) : (
          footer
        )
      }
    >
      <Voiding conflict={conflict} />
      <Board near={hand?.role ?? 'active'} who={who} slots={slots} captions={SLOT_QUESTIONS} />
      {hand && <SetAside hand={hand} />}
      {placing && <CounselIfOffered conflict={conflict} hand={hand} placement={placement} onArrange={arrange} />}
      {placing && (
        <p id="arranging" className="muted small centred">
          The higher die wins each slot. Drag a die, tap it and then a slot, or use the arrow keys.
        </p>
      )}
      <SuggestTwist />
      <div className="row centred">
        <RuleLink topic="Placing dice">How to place dice</RuleLink>
        {!conflict.voidAsked && (
          <CommandButton rule={voidConflict} args={{ conflict: conflict.id }} look="quiet" ifAllowed>
            Ask to void the roll
          </CommandButton>
        )}
      </div>
      <Meanwhile />
    </Step>
  );
}
