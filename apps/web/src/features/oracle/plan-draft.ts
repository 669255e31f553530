import { themes } from '@wine-dark-sea/content/en/oracle.json';
import type { Plan } from '@wine-dark-sea/rules/core';
import { byLanguage, languageOf, theme } from '@wine-dark-sea/rules/core';
import {
  acceptPlan,
  discardPlan,
  generatePlan,
  keepPlan,
  type Part,
  precheck,
  preparedPlanOf,
  type Roller,
  reroll,
} from '@wine-dark-sea/rules/features';
import { useEffect, useState } from 'react';
import * as z from 'zod/mini';
import { say, t } from '../../platform/language';
import { session } from '../../session/connection';
import { allDrafts, useDraft, writeDraft } from '../../session/drafts';
import { ruleContextOf, useRuleContext, useTableStore } from '../../session/store';
import { typedIn, typedOnlyIn } from '../../session/typed';
import { GIVEN, UNKEPT } from './draft-keys';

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

const THEMES = byLanguage('themes', z.array(theme), themes);

function roller(): Roller {
  const { table, story } = useTableStore.getState();
  const heard = story.entries.flatMap((entry) => (entry.kind === 'roll' ? entry.goal : []));
  return { table, themes: THEMES.of(languageOf(table)), pick: (below) => Math.floor(Math.random() * below), heard };
}

/** Makes this the player's draft. Its words are not theirs until they change them. */
export function offerDraft(plan: Plan): void {
  writeDraft(UNKEPT, plan);
  writeDraft(GIVEN, typedIn(plan));
}

export function rollDraft(): void {
  offerDraft(generatePlan(roller()));
}

type Drafting = {
  plan: Plan;
  onChange(plan: Plan): void;
  /** Like a reroll, it can be undone, and asks first if the player's own words would go. */
  onReplace(plan: Plan): void;
  onReroll(part: Part | 'all'): void;
  /** Null unless the latest change was a reroll. */
  onUndo: (() => void) | null;
  /** The player's own words that a replacement is waiting to take, and the two answers. */
  asking: { words: string[]; onConfirm(): void; onClose(): void } | null;
  /** Whether it may hold words of the player's own. */
  isOwn: boolean;
  /** Where the draft is held, in words. */
  keeping: string;
};

/** This player's draft, if they have one. */
export function useDrafting(): Drafting | null {
  const ctx = useRuleContext();
  const [unkept, setUnkept] = useDraft<Plan | null>(UNKEPT, null);
  const [given, setGiven] = useDraft<string[]>(GIVEN, []);
  const [earlier, setEarlier] = useState<{ plan: Plan; given: string[] }[]>([]);
  const [proposed, setProposed] = useState<Plan | null>(null);
  const plan = unkept ?? preparedPlanOf(ctx.table, ctx.actor)?.plan ?? null;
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
    onReroll: (part) => onReplace(part === 'all' ? generatePlan(roller()) : reroll(roller(), plan, part)),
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
    isOwn: typedOnlyIn(plan, given).length > 0,
    keeping: refusal
      ? t('Kept in this browser only. {refusal}', { refusal: say(refusal) })
      : unkept
        ? t('Keeping…')
        : t('Kept with your seat.'),
  };
}
