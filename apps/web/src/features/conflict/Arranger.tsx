import { type Hand, legalPlacements, type Placement, SLOTS, type Slot, samePlacement } from '@wine-dark-sea/rules/core';
import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import { t, withLabel } from '../../platform/language';
import { SLOT_NAMES } from '../../text/conflict';
import { Face } from '../../widgets/dice/Board';
import css from '../../widgets/dice/board.module.css';
import { Die } from '../../widgets/dice/pieces';

/** A press that travels less than this is a tap. */
const DRAG_PX = 6;

// Left alone, a quick flick counts as a fling, and the browser spends the next tap on stopping it.
// React's own touch listeners are passive, and cannot prevent that.
function claimTouch(event: TouchEvent): void {
  event.preventDefault();
}

type Props = { hand: Hand; placement: Placement; onArrange(placement: Placement): boolean };

/** A side's own three slots. A die moves by dragging it, by tapping it and then a slot, or by the arrow keys. */
export function Arranger({ hand, placement, onArrange }: Props) {
  const [held, setHeld] = useState<Slot | null>(null);
  const [offset, setOffset] = useState<{ x: number; y: number } | null>(null);
  const buttons = useRef(new Map<Slot, HTMLButtonElement | null>());
  const press = useRef<{ x: number; y: number; dragged: boolean } | null>(null);
  const swapped = (a: Slot, b: Slot) => ({ ...placement, [a]: placement[b], [b]: placement[a] });
  const legal = legalPlacements(hand.role, hand.rolled);

  function move(from: Slot, to: Slot | undefined) {
    setHeld(null);
    if (to && to !== from && onArrange(swapped(from, to))) buttons.current.get(to)?.focus({ preventScroll: true });
  }

  function onPointerMove(slot: Slot, { clientX, clientY, buttons: down }: PointerEvent) {
    if (!press.current || !down || placement[slot] === null) return;
    const [x, y] = [clientX - press.current.x, clientY - press.current.y];
    press.current.dragged ||= Math.hypot(x, y) > DRAG_PX;
    if (!press.current.dragged) return;
    setHeld(slot);
    setOffset({ x, y });
  }

  function onPointerUp(slot: Slot, { clientX, clientY }: PointerEvent) {
    const dragged = press.current?.dragged;
    const pressed = press.current !== null;
    press.current = null;
    setOffset(null);
    if (!dragged) return pressed ? tap(slot) : undefined;
    const under = SLOTS.find((target) => {
      const box = buttons.current.get(target)?.getBoundingClientRect();
      return (
        box &&
        Math.abs(clientX - box.x - box.width / 2) < box.width * 0.7 &&
        Math.abs(clientY - box.y - box.height / 2) < box.height * 1.3
      );
    });
    move(slot, under);
  }

  function tap(slot: Slot) {
    if (held) move(held, slot);
    else if (placement[slot] !== null) setHeld(slot);
  }

  function onKeyDown(slot: Slot, event: KeyboardEvent) {
    if (event.key === 'Escape') setHeld(null);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    move(slot, SLOTS[SLOTS.indexOf(slot) + step]);
  }

  return SLOTS.map((slot) => {
    const face = placement[slot];
    const carried = held === slot && offset && face !== null;
    return (
      <button
        key={slot}
        ref={(button) => {
          buttons.current.set(slot, button);
          button?.addEventListener('touchstart', claimTouch, { passive: false });
        }}
        type="button"
        className={css.slot}
        aria-label={withLabel(SLOT_NAMES[slot], face ?? t('empty'))}
        aria-describedby="arranging"
        aria-pressed={held === slot}
        data-target={
          held !== null && held !== slot && legal.some((option) => samePlacement(option, swapped(held, slot)))
        }
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          press.current = { x: event.clientX, y: event.clientY, dragged: false };
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={(event) => onPointerMove(slot, event)}
        onPointerUp={(event) => onPointerUp(slot, event)}
        onPointerCancel={() => {
          press.current = null;
          setOffset(null);
          setHeld(null);
        }}
        // A click with no pointer behind it comes from Enter, Space or a screen reader.
        onClick={(event) => event.detail === 0 && tap(slot)}
        onKeyDown={(event) => onKeyDown(slot, event)}
      >
        {carried ? (
          <Die face={face} glaze={hand.role} style={{ translate: `${offset.x}px ${offset.y}px` }} />
        ) : (
          <Face face={face} glaze={hand.role} />
        )}
      </button>
    );
  });
}
