import type { Length } from '@wine-dark-sea/rules/core';
import { counted, FATE_NAMES, FATES, isAlone, isByPost, LENGTHS, listed, need } from '@wine-dark-sea/rules/core';
import {
  BOUNDED_VOYAGES,
  checkRule,
  nameVoyage,
  precheck,
  setLength,
  setMarinersEach,
  setPointsEach,
  setStartingScore,
  startingScores,
  suggestedScore,
  surplusMariners,
} from '@wine-dark-sea/rules/features';
import { session, useDraft, useRuleContext } from '../../session';
import { LENGTH_NAMES } from '../../text/scores';
import type { Asking } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';
import { showToast } from '../../ui/Toast';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { CommandStepper } from '../../widgets/commands/CommandStepper';
import { PaceChoice } from '../../widgets/seats/PaceChoice';

const MEANINGS = { mortality: 'How far he is from death', wanderlust: 'How far he is from settling down' };

function lengthOf(length: Length, byPost: boolean): string {
  if (length === 'open') return 'As the designer wrote it: the ship sails until a score runs out.';
  const { islands } = BOUNDED_VOYAGES[length];
  const time = length === 'evening' ? 'three hours' : 'three evenings';
  return `${islands} islands${byPost ? '' : `, about ${time}`}. His story ends at the last.`;
}

/** The voyage's name, which is kept as its field is left, and its length. */
export function VoyageFields() {
  const ctx = useRuleContext();
  const { name = '', bound } = need(ctx.table, 'voyage');
  const [draft, setDraft] = useDraft<{ name: string } | null>('voyage-name', null);
  const chosen = bound?.length ?? 'open';
  function keep(event: { preventDefault(): void }): void {
    event.preventDefault();
    const refusal = draft && precheck(ctx, nameVoyage, draft);
    if (refusal) showToast(refusal.reason);
    else if (draft) void session().send(nameVoyage, draft, { drafts: ['voyage-name'] });
  }
  return (
    <>
      {!checkRule(ctx, nameVoyage, { name }) && (
        <form onSubmit={keep} onBlur={keep}>
          <TextField
            label="The voyage’s name"
            example="The Long Way Round"
            value={draft?.name ?? name}
            onChange={(name) => setDraft({ name })}
          />
        </form>
      )}
      <fieldset className="row">
        <legend className="unseen">How long it is</legend>
        {LENGTHS.map((length) => (
          <CommandButton key={length} rule={setLength} args={{ length }} look="chip" aria-pressed={length === chosen}>
            {LENGTH_NAMES[length]}
          </CommandButton>
        ))}
      </fieldset>
      <p className="muted small">{lengthOf(chosen, isByPost(ctx.table))}</p>
      {!isAlone(ctx.table) && <PaceChoice />}
    </>
  );
}

export function StartingScores() {
  const { table } = useRuleContext();
  const scores = startingScores(table);
  return FATES.map((fate) => (
    <CommandStepper
      key={fate}
      name={FATE_NAMES[fate]}
      value={scores[fate]}
      rule={setStartingScore}
      args={(score) => ({ fate, score: score === suggestedScore(table) ? null : score })}
    >
      <strong className={fate}>{FATE_NAMES[fate]}</strong>
      <p className="muted small">{MEANINGS[fate]}</p>
    </CommandStepper>
  ));
}

export function MarinersSetting() {
  const { table } = useRuleContext();
  const { marinersEach, crewSize } = need(table, 'voyage');
  function confirm(each: number): Asking | null {
    const names = listed(surplusMariners(table, each).map(({ name }) => name));
    return names && each > 0
      ? { question: 'Leave some behind?', warning: `That takes ${names} off the ship.`, yes: 'Leave them behind' }
      : null;
  }
  if (crewSize !== null)
    return <p>Dante’s crew is his Mortality less one: {counted(crewSize, 'mariner')}, shared among the players.</p>;
  return (
    <CommandStepper
      name="mariners each"
      value={marinersEach}
      rule={setMarinersEach}
      args={(each) => ({ each })}
      confirm={confirm}
    >
      <strong>Mariners each</strong>
      <p className="muted small">One to three is usual</p>
    </CommandStepper>
  );
}

export function PointsSetting() {
  const { pointsEach } = need(useRuleContext().table, 'voyage');
  return (
    <CommandStepper name="points at a reckoning" value={pointsEach} rule={setPointsEach} args={(each) => ({ each })}>
      <strong>Points at a reckoning</strong>
      <p className="muted small">Each player steers the scores with this many of each kind, after every island</p>
    </CommandStepper>
  );
}
