import { type Character, castOf, type RuleContext, type Stakes, setbackId, speaksFor } from '@wine-dark-sea/rules/core';
import { declare, FIGHTING_STAKES, waiveMomentum } from '@wine-dark-sea/rules/features';
import { useDraft, useRuleContext } from '../../session';
import type { Look } from '../../ui/Button';
import { Choice, TextField, Tick } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { RuleLink } from '../../widgets/reference/Reference';
import css from './conflict.module.css';

const BLANK = {
  active: '',
  resisting: '',
  goal: '',
  stakes: { harm: false, detention: false },
  related: true,
  combat: false,
};

/** The characters for whom this player can start a conflict: first one with momentum, then their own. */
export function declarers(ctx: RuleContext): Character[] {
  const rank = ({ id, seat }: Character) => Number(seat === ctx.actor) + 2 * Number(ctx.table.momentum.has(id));
  return castOf(ctx.table)
    .filter(({ seat }) => speaksFor(ctx, seat))
    .sort((a, b) => rank(b) - rank(a));
}

export function StakesFields({
  stakes,
  whom,
  onChange,
}: {
  stakes: Stakes;
  whom: string;
  onChange(stakes: Stakes): void;
}) {
  return (
    <fieldset>
      <legend className="muted small">Losing could leave {whom}</legend>
      <Tick checked={stakes.harm} onChange={(harm) => onChange({ ...stakes, harm })}>
        harmed
      </Tick>{' '}
      <Tick checked={stakes.detention} onChange={(detention) => onChange({ ...stakes, detention })}>
        detained
      </Tick>
    </fieldset>
  );
}

export function Setback({ active, resisting }: { active: string; resisting: string }) {
  const { table } = useRuleContext();
  const setback = table.setback.get(setbackId(active, resisting));
  if (!setback) return null;
  return (
    <p className="muted small">
      “{setback.goal}” failed earlier. If this is the same goal, something must have changed first.
    </p>
  );
}

export function Declare({ look }: { look: Look }) {
  const ctx = useRuleContext();
  const [draft, setDraft] = useDraft('declare', BLANK);
  const own = declarers(ctx);
  const active = own.find(({ id }) => id === draft.active) ?? own[0];
  if (!active) return <p className="muted small">You play nobody who could act. Bring on a figure first.</p>;
  // The likeliest opponent comes first: the newest figure for the crew, and Odysseus for a figure.
  const cast = castOf(ctx.table).filter(({ id }) => id !== active.id);
  const figures = cast.filter(({ type }) => type === 'figure').reverse();
  const crew = cast.filter(({ type }) => type !== 'figure');
  const others = active.type === 'figure' ? [...crew, ...figures] : [...figures, ...crew];
  const resisting = others.find(({ id }) => id === draft.resisting) ?? others[0];
  if (!resisting) return <p className="muted">There is nobody here to oppose.</p>;

  const momentum = ctx.table.momentum.get(active.id);
  const options = (characters: Character[]) => characters.map(({ id, name }) => ({ value: id, label: name }));
  const { goal, stakes, related, combat } = draft;
  const attack = `Strike down ${resisting.name}`;
  const terms = combat ? { goal: goal.trim() || attack, stakes: FIGHTING_STAKES } : { goal, stakes };
  const example = active.type === 'figure' ? 'Keep the crew here until spring' : 'Talk them into freeing the ship';
  return (
    <CommandForm
      rule={declare}
      args={{ active: active.id, resisting: resisting.id, ...terms, combat, onMomentum: Boolean(momentum) && related }}
      drafts={['declare']}
      submit={combat ? 'Attack' : 'Declare'}
      look={look}
      beside={
        <RuleLink topic={combat ? 'Combat' : 'Declaring a conflict'}>
          How {combat ? 'fights' : 'conflicts'} work
        </RuleLink>
      }
    >
      <div className={css.pair}>
        <Choice
          label="Who acts"
          value={active.id}
          options={options(own)}
          onChange={(active) => setDraft({ ...draft, active })}
        />
        <Choice
          label="Who resists"
          value={resisting.id}
          options={options(others)}
          onChange={(resisting) => setDraft({ ...draft, resisting })}
        />
      </div>
      <TextField
        label="What they want"
        example={combat ? attack : example}
        value={goal}
        onChange={(goal) => setDraft({ ...draft, goal })}
      />
      <div className="row" style={{ alignItems: 'end', justifyContent: 'space-between' }}>
        {combat ? (
          <p className="muted small">In a fight the stakes are harm, and a full success kills.</p>
        ) : (
          <StakesFields stakes={stakes} whom={resisting.name} onChange={(stakes) => setDraft({ ...draft, stakes })} />
        )}
        <Tick checked={combat} onChange={(combat) => setDraft({ ...draft, combat })}>
          It is a fight
        </Tick>
      </div>
      {momentum && (
        <div className="warning spread">
          <Tick checked={related} onChange={(related) => setDraft({ ...draft, related })}>
            On momentum from “{momentum.goal}”, so it goes first
          </Tick>
          <CommandButton rule={waiveMomentum} args={{ character: active.id }} look="quiet">
            Let it pass
          </CommandButton>
        </div>
      )}
      {goal && !combat && <Setback active={active.id} resisting={resisting.id} />}
    </CommandForm>
  );
}
