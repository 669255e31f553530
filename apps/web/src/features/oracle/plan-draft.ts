import type { Plan } from '@wine-dark-sea/rules/core';
import {
  acceptPlan,
  discardPlan,
  generatePlan,
  keepPlan,
  type Part,
  precheck,
  preparedPlanOf,
  reroll,
} from '@wine-dark-sea/rules/features';
import { useEffect, useState } from 'react';
import { session } from '../../session/connection';
import { allDrafts, useDraft, writeDraft } from '../../session/drafts';
import { ruleContextOf, useRuleContext, useTableStore } from '../../session/store';
import { typedIn, typedOnlyIn } from '../../session/typed';

/** The browser's own copy lasts only until the server has it, so that a change from another device shows here. */
export const UNKEPT = 'oracle';

/** The words of the draft that came from the oracle. Any others are the player's own. */
const GIVEN = 'oracle-given';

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
    else if (!precheck(ruleContextOf(state), keepPlan, plan)) void session().send(keepPlan, plan, { drafts: [UNKEPT] });
  }, LULL_MS);
}

export function throwAway(): void {
  writeDraft(UNKEPT, null);
  void session().send(discardPlan, {});
}

const pick = (below: number) => Math.floor(Math.random() * below);

function goalsHeard(): string[] {
  return useTableStore.getState().story.entries.flatMap((entry) => (entry.kind === 'roll' ? entry.goal : []));
}

const freshPlan = () => generatePlan(useTableStore.getState().table, pick, goalsHeard());

export type Drafting = {
  plan: Plan;
  onChange(plan: Plan): void;
  /** Like a reroll, it can be undone, and asks first if the player's own words would go. */
  onReplace(plan: Plan): void;
  onReroll(part: Part | 'all'): void;
  /** Null unless the latest change was a reroll. */
  onUndo: (() => void) | null;
  /** The player's own words that a replacement is waiting to take, and the two answers. */
  asking: { words: string[]; onConfirm(): void; onClose(): void } | null;
  /** Where the draft is held, in words. */
  keeping: string;
};

/** This player's draft. If they have none, the oracle offers one. */
export function useDrafting(): Drafting | null {
  const ctx = useRuleContext();
  const [unkept, setUnkept] = useDraft<Plan | null>(UNKEPT, null);
  const [given, setGiven] = useDraft<string[]>(GIVEN, []);
  const [earlier, setEarlier] = useState<{ plan: Plan; given: string[] }[]>([]);
  const [proposed, setProposed] = useState<Plan | null>(null);
  const plan = unkept ?? preparedPlanOf(ctx.table, ctx.actor)?.plan ?? null;
  useEffect(() => {
    if (plan) return;
    const fresh = freshPlan();
    writeDraft(UNKEPT, fresh);
    writeDraft(GIVEN, typedIn(fresh));
  }, [plan]);
  useEffect(() => {
    if (unkept) keepSoon(unkept);
  }, [unkept]);
  if (!plan) return null;

  const replace = (next: Plan) => {
    setEarlier([...earlier, { plan, given }]);
    setGiven(typedOnlyIn(next, typedOnlyIn(plan, given)));
    setUnkept(next);
  };
  const lostTo = (next: Plan) => typedOnlyIn(plan, given, next);
  const onReplace = (next: Plan) => (lostTo(next).length ? setProposed(next) : replace(next));
  const last = earlier.at(-1);
  const refusal = unkept && precheck(ctx, keepPlan, unkept);
  return {
    plan,
    onChange(next) {
      setEarlier([]);
      setUnkept(next);
    },
    onReplace,
    onReroll: (part) => onReplace(part === 'all' ? freshPlan() : reroll(ctx.table, plan, part, pick, goalsHeard())),
    onUndo: last
      ? () => {
          setEarlier(earlier.slice(0, -1));
          setGiven(last.given);
          setUnkept(last.plan);
        }
      : null,
    asking: proposed && {
      words: lostTo(proposed),
      onConfirm: () => replace(proposed),
      onClose: () => setProposed(null),
    },
    keeping: refusal ? `Kept in this browser only. ${refusal.reason}` : unkept ? 'Keeping…' : 'Kept with your seat.',
  };
}
