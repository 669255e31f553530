import { all, castOf, epithetOn, styled } from '@wine-dark-sea/rules/core';
import { bestow, checkRule, passObject, precheck } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useDraft, useRuleContext } from '../../session';
import { Choice, Fold, TextField } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';

function Bestow() {
  const ctx = useRuleContext();
  const [draft, setDraft] = useDraft('bestow', { epithet: '', object: '' });
  const gifts = castOf(ctx.table)
    .flatMap(({ id, name, epithets }) =>
      epithets.map((epithet) => ({ character: id, value: epithet.id, label: styled(name, epithet) })),
    )
    .filter(({ character, value }) => !checkRule(ctx, bestow, { character, epithet: value, object: '' }));
  const gift = gifts.find(({ value }) => value === draft.epithet) ?? gifts[0];
  if (!gift) return null;
  return (
    <Fold title={t('Bestow an epithet on an object')}>
      <CommandForm
        rule={bestow}
        args={{ character: gift.character, epithet: gift.value, object: draft.object }}
        drafts={['bestow']}
        submit={t('Bestow it')}
      >
        <div className="columns">
          <Choice
            label={t('The epithet')}
            value={gift.value}
            options={gifts}
            onChange={(epithet) => setDraft({ ...draft, epithet })}
          />
          <TextField
            label={t('The object')}
            example={t('Oar')}
            value={draft.object}
            onChange={(object) => setDraft({ ...draft, object })}
          />
        </div>
      </CommandForm>
    </Fold>
  );
}

/** The objects that bear epithets on this island, and the way to make one. */
export function Objects() {
  const ctx = useRuleContext();
  const { table } = ctx;
  return (
    <>
      {all(table, 'shelved').map(({ id, owner, vessel }) => {
        const epithet = epithetOn(table, owner, id);
        if (!vessel || !epithet) return null;
        const carrier = castOf(table).find(({ id }) => id === vessel.carrier);
        const takers = castOf(table).filter((taker) => !precheck(ctx, passObject, { epithet: id, to: taker.id }));
        return (
          <div key={id} className="inset row">
            <p>
              <bdi className="epithet">{styled(vessel.name, epithet)}</bdi>{' '}
              <span className="muted small">
                {carrier
                  ? t('carried by {carrier}', { carrier: carrier.name })
                  : t('left lying: the GM says who picks it up')}
              </span>
            </p>
            {takers.map((taker) => (
              <CommandButton key={taker.id} rule={passObject} args={{ epithet: id, to: taker.id }} look="chip">
                {t('Hand to {taker}', { taker: taker.name })}
              </CommandButton>
            ))}
          </div>
        );
      })}
      <Bestow />
    </>
  );
}
