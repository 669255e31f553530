import { type Island, ITHACA, type Spot } from '@wine-dark-sea/rules/core';
import { checkRule, mayLand, nextSpot, placeIsland } from '@wine-dark-sea/rules/features';
import { useState } from 'react';
import { t } from '../../platform/language';
import { session } from '../../session/connection';
import { useDraft } from '../../session/drafts';
import { useRuleContext } from '../../session/store';
import { showToast } from '../../ui/Toast';
import { project } from './projection';
import { cellAt, offing } from './waters';

export type Mode = 'ping' | 'place' | 'move';

type Choice = { chapter: string; mode: Mode; island?: string; spot?: Spot };

/** What a click on the chart does for this viewer. A choice of mode lapses when the ship arrives or leaves. */
export function usePlotting(islands: readonly Island[], chapter: string) {
  const ctx = useRuleContext();
  const [draft, setDraft] = useDraft<Spot | null>('spot', null);
  const [choice, setChoice] = useState<Choice | null>(null);
  const chosen = choice?.chapter === chapter ? choice : null;
  const last = islands.at(-1);
  const subject = islands.find(({ id }) => id === chosen?.island) ?? last;

  const modes: Mode[] = ['ping'];
  if (!mayLand(ctx)) modes.unshift('place');
  if (subject && !checkRule(ctx, placeIsland, { island: subject.id, spot: subject.spot })) modes.push('move');
  const mode = chosen && modes.includes(chosen.mode) ? chosen.mode : (modes[0] ?? 'ping');

  const next = modes.includes('place') ? { from: last?.spot ?? ITHACA, spot: draft ?? nextSpot(ctx.table) } : null;
  const moving = mode === 'move' && subject ? { island: subject, spot: chosen?.spot } : null;
  const before = islands.findLast(({ order }) => order < (subject?.order ?? 0));
  const moved = moving?.spot && { from: before?.spot ?? ITHACA, spot: moving.spot, name: t('Move it here') };
  return {
    modes,
    mode,
    moving,
    next,
    proposal: moved ?? (next && { ...next, name: t('Next island') }),
    drafted: draft !== null,
    forgetDraft: () => setDraft(null),
    setMode: (mode: Mode) => setChoice({ chapter, mode }),
    reset: () => setChoice(null),
    pickUp: (island: string) => setChoice({ chapter, mode: 'move', island }),
    choose(spot: Spot) {
      if (mode !== 'ping' && offing(cellAt(project(spot))) === 0)
        showToast(t('That is dry land. An island needs a spot in the sea.'));
      else if (mode === 'place') setDraft(spot);
      else if (mode === 'move') setChoice({ chapter, mode, island: subject?.id, spot });
      else session().point(spot);
    },
  };
}

export type Plotting = ReturnType<typeof usePlotting>;
