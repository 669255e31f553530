import type { Length } from '@wine-dark-sea/rules/core';
import { FATE_NAMES, FATES, isAlone, isByPost, LENGTHS, need } from '@wine-dark-sea/rules/core';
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
import { listed, say, t } from '../../platform/language';
import { session, useDraft, useRuleContext } from '../../session';
import { LENGTH_NAMES } from '../../text/scores';
import type { Asking } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';
import { showToast } from '../../ui/Toast';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { CommandStepper } from '../../widgets/commands/CommandStepper';
import { PaceChoice } from '../../widgets/seats/PaceChoice';

const MEANINGS = { mortality: t('How far he is from death'), wanderlust: t('How far he is from settling down') };

function lengthOf(length: Length, byPost: boolean): string {
  if (length === 'open') return t('As the designer wrote it: the ship sails until a score runs out.');
  const { islands } = BOUNDED_VOYAGES[length];
  const time = length === 'evening' ? t('three hours') : t('three evenings');
  return byPost
    ? t('{islands} islands. His story ends at the last.', { islands })
    : t('{islands} islands, about {time}. His story ends at the last.', { islands, time });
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
    if (refusal) showToast(say(refusal));
    else if (draft) void session().send(nameVoyage, draft, { drafts: ['voyage-name'] });
  }
  return (
    <>
      {!checkRule(ctx, nameVoyage, { name }) && (
        <form onSubmit={keep} onBlur={keep}>
          <TextField
            label={t('The voyage’s name')}
            example={t('The Long Way Round')}
            value={draft?.name ?? name}
            onChange={(name) => setDraft({ name })}
          />
        </form>
      )}
      <fieldset className="row">
        <legend className="unseen">{t('How long it is')}</legend>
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
      name={say(FATE_NAMES[fate])}
      value={scores[fate]}
      rule={setStartingScore}
      args={(score) => ({ fate, score: score === suggestedScore(table) ? null : score })}
    >
      <strong className={fate}>{say(FATE_NAMES[fate])}</strong>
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
      ? {
          question: t('Leave some behind?'),
          warning: t('That takes {names} off the ship.', { names }),
          yes: t('Leave them behind'),
        }
      : null;
  }
  if (crewSize !== null)
    return (
      <p>
        {t(
          'Dante’s crew is his Mortality less one: {crewSize, plural, one {# mariner} other {# mariners}}, shared among the players.',
          { crewSize },
        )}
      </p>
    );
  return (
    <CommandStepper
      name={t('mariners each')}
      value={marinersEach}
      rule={setMarinersEach}
      args={(each) => ({ each })}
      confirm={confirm}
    >
      <strong>{t('Mariners each')}</strong>
      <p className="muted small">{t('One to three is usual')}</p>
    </CommandStepper>
  );
}

export function PointsSetting() {
  const { pointsEach } = need(useRuleContext().table, 'voyage');
  return (
    <CommandStepper
      name={t('points at a reckoning')}
      value={pointsEach}
      rule={setPointsEach}
      args={(each) => ({ each })}
    >
      <strong>{t('Points at a reckoning')}</strong>
      <p className="muted small">
        {t('Each player steers the scores with this many of each kind, after every island')}
      </p>
    </CommandStepper>
  );
}
