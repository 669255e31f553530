import { canPayToll, FATE_NAMES, FATES, type Fate, need, type Reveal, ROLES } from '@wine-dark-sea/rules/core';
import {
  addTwist,
  checkRule,
  exampleVulnerability,
  fresh,
  hasMove,
  isDying,
  narrate,
  startAgain,
} from '@wine-dark-sea/rules/features';
import { useDraft, useRuleContext } from '../../session';
import { WOUNDS } from '../../text/combat';
import { ProseField, TextField, Tick } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { Suggest } from '../../widgets/crew/Suggest';
import { commit } from '../../widgets/dice/contributions';
import css from './conflict.module.css';
import { SuggestedTwists } from './Onlookers';

function Words({ label, value, onChange }: { label: string; value: string; onChange(text: string): void }) {
  return (
    <ProseField
      label={label}
      unlabelled
      brief
      example={`${label}? Type it, or just say it.`}
      value={value}
      onChange={onChange}
    />
  );
}

function Twist({ reveal }: { reveal: Reveal }) {
  const { table } = useRuleContext();
  const { roll, active } = reveal;
  const dying = isDying(table, need(table, 'conflict', reveal.conflict));
  const victim = need(table, 'character', active.character);
  const key = `twist:${roll}`;
  const [draft, setDraft] = useDraft<{ text: string; fate: Fate | null }>(key, { text: '', fate: null });
  const scores = victim.type === 'figure' ? null : victim.scores;
  const chosen = scores && (draft.fate ?? FATES.find((fate) => canPayToll(scores, fate)) ?? 'mortality');
  return (
    <CommandForm
      rule={addTwist}
      args={{ roll, text: draft.text, fate: chosen }}
      drafts={[key]}
      submit={dying ? 'Speak the curse' : 'Add the twist'}
      look="gold"
    >
      <SuggestedTwists
        conflict={reveal.conflict}
        onPick={(words) => setDraft({ ...draft, text: `${draft.text} ${words}`.trim() })}
      />
      <Words
        label={dying ? 'Any last words' : 'What goes wrong'}
        value={draft.text}
        onChange={(text) => setDraft({ ...draft, text })}
      />
      {scores && (
        <fieldset className="small">
          <legend className="muted">The win stands, but it costs {active.name} a point of</legend>
          {FATES.map((fate) => (
            <Tick key={fate} radio="twist" checked={fate === chosen} onChange={() => setDraft({ ...draft, fate })}>
              <span className={fate}>{FATE_NAMES[fate]}</span>{' '}
              {canPayToll(scores, fate) ? `${scores[fate]} → ${scores[fate] - 1}` : `(stays at ${scores[fate]})`}
            </Tick>
          ))}
        </fieldset>
      )}
    </CommandForm>
  );
}

function useNarration({ roll }: Reveal) {
  const key = `narration:${roll}`;
  const [draft, setDraft] = useDraft(key, { text: '', vulnerability: '' });
  const words = <Words label="What happens" value={draft.text} onChange={(text) => setDraft({ ...draft, text })} />;
  return { drafts: [key], draft, setDraft, words };
}

function Narration({ reveal, late }: { reveal: Reveal; late?: boolean }) {
  const { drafts, draft, setDraft, words } = useNarration(reveal);
  const name = (vulnerability: string) => setDraft({ ...draft, vulnerability });
  const wounds = reveal.verdict.outcome === 'partial';
  const told = draft.text.trim() ? 'Tell what happens' : 'Continue';
  return (
    <CommandForm
      rule={narrate}
      args={{ roll: reveal.roll, text: draft.text, vulnerability: wounds ? draft.vulnerability : null }}
      drafts={drafts}
      submit={late ? 'Tell the tie' : told}
      look={late ? 'plain' : 'gold'}
    >
      {words}
      {wounds && (
        <div className={css.naming}>
          <TextField
            label={reveal.combat ? 'The wound' : 'The vulnerability'}
            unlabelled
            example={reveal.combat ? 'Name the wound' : 'Name the vulnerability'}
            value={draft.vulnerability}
            onChange={name}
          />
          <Suggest
            example={(_, pick) => (reveal.combat ? fresh(WOUNDS, () => false, pick) : exampleVulnerability(pick))}
            over={draft.vulnerability}
            onPick={name}
          >
            Suggest
          </Suggest>
        </div>
      )}
    </CommandForm>
  );
}

/** Either side can start a tie again at once. Its teller can also leave it open. */
function Tie({ reveal }: { reveal: Reveal }) {
  const ctx = useRuleContext();
  const { drafts, draft, words } = useNarration(reveal);
  const { roll, conflict } = reveal;
  const teller = hasMove(ctx, 'narrate');
  const own = ROLES.find((role) => reveal[role].seat === ctx.actor);
  // After a standoff the attacker has no button to press: the defender strikes first.
  if (!own || (reveal.combat && own === 'active')) return teller ? <Narration reveal={reveal} /> : null;
  const text = teller ? draft.text : '';
  return (
    <CommandForm
      rule={startAgain}
      lateArgs={commit}
      args={{ conflict, roll, character: reveal[own].character, text }}
      drafts={drafts}
      submit={reveal.combat ? 'Fight on' : `Start again${own === 'active' ? '' : ', as the active side'}`}
      look={teller || own === 'active' || reveal.combat ? 'gold' : 'plain'}
      beside={
        <CommandButton rule={narrate} args={{ roll, text, vulnerability: null }} drafts={drafts} ifAllowed={!teller}>
          Leave it open
        </CommandButton>
      }
    >
      {teller && words}
    </CommandForm>
  );
}

/** Whatever this player owes a revealed roll. */
export function Telling({ reveal }: { reveal: Reveal }) {
  const ctx = useRuleContext();
  if (reveal.verdict.outcome === 'unresolved') return <Tie reveal={reveal} />;
  if (!hasMove(ctx, 'narrate', 'twist')) return null;
  return reveal.owes === 'twist' ? <Twist reveal={reveal} /> : <Narration reveal={reveal} />;
}

/** A tie that the other side has already started again can still be told. */
export function LateTelling() {
  const ctx = useRuleContext();
  const reveal = ctx.table.reveal.get('reveal');
  if (!reveal || checkRule(ctx, narrate, { roll: reveal.roll, text: '', vulnerability: null })) return null;
  return (
    <div className="inset">
      <Narration reveal={reveal} late />
    </div>
  );
}
