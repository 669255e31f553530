import { isGm } from '@wine-dark-sea/rules/core';
import { show, useRuleContext } from '../../session';
import { facesOf, headlineOf } from '../../text/conflict';
import { Button } from '../../ui/Button';
import { LateTelling } from './Telling';

/** How the last conflict came out, for whoever looked away. */
export function LastRoll() {
  const ctx = useRuleContext();
  const reveal = ctx.table.reveal.get('reveal');
  if (!reveal) return null;
  const { goal, active, resisting, verdict } = reveal;
  const harmable =
    isGm(ctx) && verdict.outcome === 'full' && !reveal.combat && ctx.table.character.has(resisting.character);
  return (
    <section className="centred" aria-label="The last roll">
      <p className="muted small">
        Last roll: “{goal}”. {facesOf(active.placement)} against {facesOf(resisting.placement)}. {headlineOf(reveal)}.
      </p>
      {harmable && (
        <Button look="quiet" onClick={() => show({ kind: 'sheet', character: resisting.character })}>
          Record harm to {resisting.name} as a vulnerability
        </Button>
      )}
      <LateTelling />
    </section>
  );
}
