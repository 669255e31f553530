import { consult, type Part, reroll } from '@wine-dark-sea/rules/oracle/consulting';
import { draftOf } from '@wine-dark-sea/rules/oracle/omens';
import { acceptPlan, discardPlan, keepPlan } from '@wine-dark-sea/rules/oracle/planning';
import type { Plan } from '@wine-dark-sea/rules/oracle/records';
import { foresee } from '@wine-dark-sea/rules/table/checking';
import { useEffect, useState } from 'react';
import { send } from '../table/connection';
import { allDrafts, useDraft, writeDraft } from '../table/drafts';
import { sceneOf, useScene, useTableStore } from '../table/store';

/** The browser's own copy lasts only until the server has it, so that a change from another device shows here. */
export const UNKEPT = 'oracle';

const LULL_MS = 700;

// Outside any component, so that closing the oracle just after typing does not leave the last words behind.
let lull: number | undefined;

function keepSoon(plan: Plan): void {
  clearTimeout(lull);
  lull = window.setTimeout(() => {
    const state = useTableStore.getState();
    if (allDrafts()[UNKEPT] !== plan || state.link === 'shut' || state.link === 'joining') return;
    // Sent behind an acceptance, this would store the island just reached as the draft of the next.
    const accepting = state.outbox.some(({ message }) => message.type === acceptPlan.type);
    if (accepting || state.link === 'lost') keepSoon(plan);
    else if (!foresee(sceneOf(state), keepPlan, plan)) void send(keepPlan.type, plan, [UNKEPT]);
  }, LULL_MS);
}

export function throwAway(): void {
  writeDraft(UNKEPT, null);
  void send(discardPlan.type, {});
}

const pick = (below: number) => Math.floor(Math.random() * below);

function goalsHeard(): string[] {
  return useTableStore.getState().story.entries.flatMap((entry) => (entry.kind === 'roll' ? entry.goal : []));
}

const freshPlan = () => consult(useTableStore.getState().table, pick, goalsHeard());

export type Drafting = {
  plan: Plan;
  onChange(plan: Plan): void;
  onReroll(part: Part | 'all'): void;
  /** Null unless the latest change was a reroll. */
  onUndo: (() => void) | null;
  /** Where the draft is held, in words. */
  keeping: string;
};

/** This player's draft. If they have none, the oracle offers one. */
export function useDrafting(): Drafting | null {
  const scene = useScene();
  const [unkept, setUnkept] = useDraft<Plan | null>(UNKEPT, null);
  const [earlier, setEarlier] = useState<Plan | null>(null);
  const plan = unkept ?? draftOf(scene.table, scene.actor)?.plan ?? null;
  useEffect(() => {
    if (!plan) writeDraft(UNKEPT, freshPlan());
  }, [plan]);
  useEffect(() => {
    if (unkept) keepSoon(unkept);
  }, [unkept]);
  if (!plan) return null;

  function onChange(next: Plan): void {
    setEarlier(null);
    setUnkept(next);
  }
  const refusal = unkept && foresee(scene, keepPlan, unkept);
  return {
    plan,
    onChange,
    onReroll(part) {
      setEarlier(plan);
      setUnkept(part === 'all' ? freshPlan() : reroll(scene.table, plan, part, pick, goalsHeard()));
    },
    onUndo: earlier && (() => onChange(earlier)),
    keeping: refusal ? `Kept in this browser only. ${refusal.reason}` : unkept ? 'Keeping…' : 'Kept with your seat.',
  };
}
