import { type Plan, type PlanRecord, visitOf } from '@wine-dark-sea/rules/core';
import {
  bringOnInhabitant,
  drawPlan,
  figuresHere,
  planHere,
  poseTrial,
  precheck,
  revisePlan,
  tellCard,
  trialsOf,
} from '@wine-dark-sea/rules/features';
import { say, t } from '../../platform/language';
import { closeOverlay, useRuleContext } from '../../session';
import { session } from '../../session/connection';
import { useDraft } from '../../session/drafts';
import { Dialog } from '../../ui/Dialog';
import { showToast } from '../../ui/Toast';
import { Cancel } from '../../widgets/commands/Cancel';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { DeclareTrial } from './PlanCard';
import { PlanSheet } from './PlanSheet';
import { nameAt } from './Trials';
import { tidied } from './tidy';
import { THE_TRIAL, TRIAL_NAMES } from './ways';

/** Any card can be played out of its turn. */
function AnyCard({ planned }: { planned: PlanRecord }) {
  const { posed } = visitOf(useRuleContext().table);
  const chip = { look: 'chip', ifAllowed: true, onDone: closeOverlay } as const;
  return (
    <>
      {trialsOf(planned).map((trial) => (
        <fieldset key={trial.kind} className="row" aria-label={t('Play {trial}', { trial: THE_TRIAL[trial.kind] })}>
          <span className="muted small">
            {TRIAL_NAMES[trial.kind]}
            {posed.includes(trial.kind) && ` ${t('(played)')}`}
          </span>
          <CommandButton rule={poseTrial} args={{ trial: trial.kind, declares: false }} {...chip}>
            {t('Read out the set-up')}
          </CommandButton>
          <DeclareTrial posed={trial} look="chip" />
        </fieldset>
      ))}
      <div className="row">
        {planned.figures.map((id, inhabitant) => (
          <CommandButton key={id} rule={bringOnInhabitant} args={{ inhabitant }} {...chip}>
            {t('Bring on {name}', { name: nameAt(planned.plan, inhabitant) })}
          </CommandButton>
        ))}
        <CommandButton rule={tellCard} args={{ card: 'secret' }} {...chip}>
          {t('Tell the secret')}
        </CommandButton>
      </div>
    </>
  );
}

/** Closing the plan saves its changes, so that a card never reads out words that the plan no longer shows. */
function Revising({ planned }: { planned: PlanRecord }) {
  const ctx = useRuleContext();
  const key = `plan:${planned.id}`;
  const [draft, setDraft] = useDraft<Plan | null>(key, null);
  const args = draft && tidied(ctx.table, draft);
  const refusal = args && say(precheck(ctx, revisePlan, args));
  function close() {
    if (refusal) showToast(t('Your changes to the plan are not in play yet. {refusal}', { refusal }));
    else if (args) void session().send(revisePlan, args, { drafts: [key] });
    closeOverlay();
  }
  return (
    <Dialog title={t('Your plan')} onClose={close}>
      {args ? (
        <div className="row">
          <CommandButton rule={revisePlan} args={args} drafts={[key]} look="gold">
            {t('Save the changes')}
          </CommandButton>
          <Cancel draft={draft} saved={planned.plan} onClick={() => setDraft(null)} />
          <span className="muted small">{refusal}</span>
        </div>
      ) : (
        <AnyCard planned={planned} />
      )}
      <PlanSheet landed plan={draft ?? planned.plan} onChange={setDraft} />
    </Dialog>
  );
}

export default function IslandPlan() {
  const { table, actor } = useRuleContext();
  const planned = planHere(table, actor);
  if (planned) return <Revising planned={planned} />;
  return (
    <Dialog title={t('Your plan')} onClose={closeOverlay}>
      <p className="muted">
        {t('The oracle can draw a danger and a temptation for this island, which only you will see.')}
      </p>
      <div className="row">
        <CommandButton rule={drawPlan} args={{}}>
          {figuresHere(table).length ? t('Draw a plan for this island') : t('Draw a plan and its inhabitants')}
        </CommandButton>
      </div>
    </Dialog>
  );
}
