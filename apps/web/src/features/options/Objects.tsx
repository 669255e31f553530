import { all } from '@wine-dark-sea/rules/engine/table';
import { bestow, passObject } from '@wine-dark-sea/rules/features/options/bestowing.option';
import { checkRule, foresee } from '@wine-dark-sea/rules/game/checks';
import { castOf, styled } from '@wine-dark-sea/rules/state/characters.queries';
import { epithetOn } from '@wine-dark-sea/rules/state/epithets.queries';
import { useDraft } from '../../session/drafts';
import { useScene } from '../../session/store';
import { Choice, Fold, TextField } from '../../ui/fields';
import { Act, ActForm } from '../../widgets/commands/CommandButton';

function Bestow() {
  const scene = useScene();
  const [draft, setDraft] = useDraft('bestow', { epithet: '', object: '' });
  const gifts = castOf(scene.table)
    .flatMap(({ id, name, epithets }) =>
      epithets.map((epithet) => ({ character: id, value: epithet.id, label: styled(name, epithet) })),
    )
    .filter(({ character, value }) => !checkRule(scene, bestow, { character, epithet: value, object: '' }));
  const gift = gifts.find(({ value }) => value === draft.epithet) ?? gifts[0];
  if (!gift) return null;
  return (
    <Fold title="Bestow an epithet on an object">
      <ActForm
        rule={bestow}
        args={{ character: gift.character, epithet: gift.value, object: draft.object }}
        drafts={['bestow']}
        submit="Bestow it"
      >
        <div className="columns">
          <Choice
            label="The epithet"
            value={gift.value}
            options={gifts}
            onChange={(epithet) => setDraft({ ...draft, epithet })}
          />
          <TextField
            label="The object"
            example="Oar"
            value={draft.object}
            onChange={(object) => setDraft({ ...draft, object })}
          />
        </div>
      </ActForm>
    </Fold>
  );
}

/** The objects that bear epithets on this island, and the way to make one. */
export function Objects() {
  const scene = useScene();
  const { table } = scene;
  return (
    <>
      {all(table, 'shelved').map(({ id, owner, vessel }) => {
        const epithet = epithetOn(table, owner, id);
        if (!vessel || !epithet) return null;
        const carrier = castOf(table).find(({ id }) => id === vessel.carrier);
        const takers = castOf(table).filter((taker) => !foresee(scene, passObject, { epithet: id, to: taker.id }));
        return (
          <div key={id} className="inset row">
            <p>
              <bdi className="epithet">{styled(vessel.name, epithet)}</bdi>{' '}
              <span className="muted small">
                {carrier ? `carried by ${carrier.name}` : 'left lying: the GM says who picks it up'}
              </span>
            </p>
            {takers.map((taker) => (
              <Act key={taker.id} rule={passObject} args={{ epithet: id, to: taker.id }} look="chip">
                Hand to {taker.name}
              </Act>
            ))}
          </div>
        );
      })}
      <Bestow />
    </>
  );
}
