import { type Conflict, castOf, need } from '@wine-dark-sea/rules/core';
import { allowRescue, checkRule, finishHold, letGo, precheck } from '@wine-dark-sea/rules/features';
import { useDraft, useRuleContext } from '../../session';
import type { Look } from '../../ui/Button';
import { Fold, ProseField } from '../../ui/fields';
import { prefetched } from '../../ui/onDemand';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';

const Mercy = prefetched('The plea for mercy', () => import('./Mercy').then((code) => code.Mercy));

export function Rescuers({ conflict }: { conflict: string }) {
  const ctx = useRuleContext();
  const allies = castOf(ctx.table).filter(({ id }) => !precheck(ctx, allowRescue, { conflict, ally: id }));
  if (allies.length === 0) return null;
  // The captive's own kind come first. The story may still send one of the others.
  const isFigure = (character: string) => need(ctx.table, 'character', character).type === 'figure';
  const captive = need(ctx.table, 'conflict', conflict).resisting.character;
  const kin = allies.filter(({ id }) => isFigure(id) === isFigure(captive));
  const buttons = [...kin, ...allies.filter((ally) => !kin.includes(ally))].map(({ id, name }) => (
    <CommandButton
      key={id}
      rule={allowRescue}
      args={{ conflict, ally: id }}
      look="chip"
      aria-label={`Let ${name} try a rescue`}
    >
      {name}
    </CommandButton>
  ));
  return (
    <Fold title="Allow one ally a conflict to break the hold" open={kin.length > 0}>
      <div className="row">{buttons}</div>
    </Fold>
  );
}

export function Hold({ conflict, look }: { conflict: Conflict; look: Look }) {
  const ctx = useRuleContext();
  const key = `finish:${conflict.id}`;
  const [text, setText] = useDraft(key, '');
  return (
    <>
      {conflict.combat && <Mercy fight={conflict} look={look} />}
      {!conflict.combat && !checkRule(ctx, letGo, { conflict: conflict.id }) && (
        <CommandForm
          rule={finishHold}
          args={{ conflict: conflict.id, text }}
          drafts={[key]}
          submit="Finish it"
          look={look}
          beside={
            <CommandButton rule={letGo} args={{ conflict: conflict.id, text }} drafts={[key]}>
              Let go
            </CommandButton>
          }
        >
          <ProseField label="How it ends (type it, or just say it)" value={text} onChange={setText} />
        </CommandForm>
      )}
      <Rescuers conflict={conflict.id} />
    </>
  );
}
