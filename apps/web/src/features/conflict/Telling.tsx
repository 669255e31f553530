import type { Fate, Reveal } from '@wine-dark-sea/rules/core';
import {
  canPayToll,
  FATE_NAMES,
  FATES,
  isByPost,
  isLoneTrial,
  nameOfSeat,
  need,
  ROLES,
} from '@wine-dark-sea/rules/core';
import {
  addTwist,
  checkRule,
  harmOf,
  hasMove,
  isDying,
  narrate,
  planHere,
  pressOn,
  sceneChangeOf,
  startAgain,
  wordsOfCard,
} from '@wine-dark-sea/rules/features';
import { say, t } from '../../platform/language';
import { useDraft, useRuleContext } from '../../session';
import { Fold, TextField, Tick } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { useBoxWords } from '../../widgets/commands/story-box';
import { commit } from '../../widgets/dice/contributions';
import css from './conflict.module.css';
import { Suggestions } from './SuggestTwist';

function Twist({ reveal }: { reveal: Reveal }) {
  const { table } = useRuleContext();
  const { text, drafts } = useBoxWords();
  const [picked, setPicked] = useDraft<Fate | null>('toll', null);
  const { roll, active } = reveal;
  const dying = isDying(table, need(table, 'conflict', reveal.conflict));
  const victim = need(table, 'character', active.character);
  const scores = victim.type === 'figure' ? null : victim.scores;
  const chosen = scores && (picked ?? FATES.find((fate) => canPayToll(scores, fate)) ?? 'mortality');
  return (
    <>
      {table.suggestion.size > 0 && <Suggestions conflict={reveal.conflict} />}
      {scores && (
        <fieldset className="small">
          <legend className="muted">
            {t('The win stands, but it costs {active} a point of', { active: active.name })}
          </legend>
          {FATES.map((fate) => (
            <Tick key={fate} radio="twist" checked={fate === chosen} onChange={() => setPicked(fate)}>
              <span className={fate}>{say(FATE_NAMES[fate])}</span>{' '}
              {canPayToll(scores, fate)
                ? `${scores[fate]} → ${scores[fate] - 1}`
                : t('(stays at {score})', { score: scores[fate] })}
            </Tick>
          ))}
        </fieldset>
      )}
      <CommandButton
        rule={addTwist}
        args={{ roll, text, fate: chosen }}
        drafts={[...drafts, 'toll']}
        look="gold"
        boxAsks={dying ? t('Any last words?') : t('What goes wrong?')}
      >
        {dying ? t('Speak the curse') : t('Add the twist')}
      </CommandButton>
    </>
  );
}

function Narration({ reveal }: { reveal: Reveal }) {
  const { roll, verdict, combat, resisting } = reveal;
  const { text, drafts } = useBoxWords();
  const key = `weakness:${roll}`;
  const [{ vulnerability }, setDraft] = useDraft(key, { vulnerability: '' });
  const ctx = useRuleContext();
  const byPost = isByPost(ctx.table);
  const planned = isLoneTrial(ctx.table, reveal.conflict) && planHere(ctx.table, ctx.actor);
  const written = planned ? wordsOfCard(ctx, planned, 'outcome') : '';
  const wounds = verdict.outcome === 'partial';
  // One is always on offer, so that a table which talks need not type.
  const offered = harmOf(ctx.table, reveal);
  return (
    <>
      {written && !text && <p className="epithet">{written}</p>}
      {wounds && !planned && (
        <div className={css.naming}>
          <TextField
            label={
              combat
                ? t('The wound that {resisting} {resisting, select, many {are} other {is}} left with', {
                    resisting: resisting.name,
                  })
                : t('The vulnerability that {resisting} {resisting, select, many {are} other {is}} left with', {
                    resisting: resisting.name,
                  })
            }
            example={offered}
            value={vulnerability}
            onChange={(vulnerability) => setDraft({ vulnerability })}
          />
        </div>
      )}
      <CommandButton
        rule={narrate}
        args={{ roll, text: text || written, vulnerability: wounds ? vulnerability.trim() || offered : null }}
        drafts={[...drafts, key]}
        look="gold"
        boxAsks={
          planned ? t('Or tell it your own way') : byPost ? t('What happens?') : t('Type it here, or say it aloud')
        }
      >
        {text ? t('Tell what happens') : t('Continue')}
      </CommandButton>
    </>
  );
}

/** Each side presses on, in either order. The other ways out of a tie are folded away. */
function Tie({ reveal }: { reveal: Reveal }) {
  const ctx = useRuleContext();
  const words = useBoxWords();
  const { roll, conflict, combat } = reveal;
  const tie = need(ctx.table, 'conflict', conflict);
  const teller = hasMove(ctx, 'narrate');
  const { text, drafts } = teller ? words : { text: '', drafts: [] };
  const own = ROLES.find((role) => tie[role].seat === ctx.actor);
  const pressed = ROLES.filter((role) => tie[role].ready).map((role) => nameOfSeat(ctx.table, tie[role].seat));
  const stuck = checkRule(ctx, pressOn, { conflict, roll, text, ready: true });
  const leave = (
    <CommandButton
      rule={narrate}
      args={{ roll, text, vulnerability: null }}
      drafts={drafts}
      look={stuck ? 'gold' : 'chip'}
      ifAllowed
    >
      {t('Leave it open')}
    </CommandButton>
  );
  return (
    <>
      <p className="epithet">
        {text ? '' : sceneChangeOf(ctx.table, roll)}{' '}
        {pressed.length > 0 && <span className="muted small">{t('({pressed} will press on.)', { pressed })}</span>}
      </p>
      {stuck
        ? leave
        : !(own && tie[own].ready && !teller) && (
            <CommandButton
              rule={pressOn}
              args={{ conflict, roll, text, ready: true }}
              lateArgs={commit}
              drafts={drafts}
              look="gold"
              boxAsks={teller ? t('Or how does the scene shift?') : undefined}
            >
              {combat ? t('Fight on') : t('Press on')}
            </CommandButton>
          )}
      {!stuck && (teller || own === 'resisting') && (
        <Fold title={t('Other ways on')}>
          <div className="row">
            {teller && (
              <CommandButton rule={pressOn} args={{ conflict, roll, text, ready: false }} drafts={drafts} look="chip">
                {t('Gather more dice first')}
              </CommandButton>
            )}
            {own === 'resisting' && !combat && (
              <CommandButton
                rule={startAgain}
                args={{ conflict, roll, character: tie.resisting.character, text }}
                lateArgs={commit}
                drafts={drafts}
                look="chip"
              >
                {t('Turn the tables')}
              </CommandButton>
            )}
            {leave}
          </div>
        </Fold>
      )}
    </>
  );
}

/** Whatever this player owes a revealed roll. The words come from the story's box. */
export function Telling({ reveal }: { reveal: Reveal }) {
  const ctx = useRuleContext();
  if (reveal.verdict.outcome === 'unresolved') return <Tie reveal={reveal} />;
  if (hasMove(ctx, 'twist')) return <Twist reveal={reveal} />;
  return hasMove(ctx, 'narrate') && <Narration reveal={reveal} />;
}
