import {
  type Character,
  type Epithet,
  type EpithetText,
  type Motivation,
  nameOfSeat,
  odysseusOf,
  STANDINGS,
  type Table,
} from '@wine-dark-sea/rules/core';
import { checkRule, markMotivation, reviseEpithet, reviseMotivation } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { quoted, useDraft, useRuleContext } from '../../session';
import { STANDING_NAMES } from '../../text/scores';
import { Button } from '../../ui/Button';
import type { Asking } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';
import { Cancel } from '../../widgets/commands/Cancel';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import css from '../../widgets/crew/crew.module.css';
import { BLANK_EPITHET, EpithetFields, EpithetLine, filledIn, whereGone } from '../../widgets/crew/Epithet';

// An item is being edited while it has a draft, so an open editor survives a reload along with its text.

const SOME_EPITHET: EpithetText = { ...BLANK_EPITHET, words: 'any' };

function credit(table: Table, by: string | null): string {
  return by === null ? t('the table’s') : t('{player}’s', { player: nameOfSeat(table, by) });
}

function removing(question: string, words: string): Asking {
  const warning = t('{quoted} leaves the sheet. You can take that back until someone else acts.', {
    quoted: quoted(words),
  });
  return { question, warning, yes: t('Remove it') };
}

function EpithetItem({ character, old, credited }: { character: Character; old?: Epithet; credited?: boolean }) {
  const ctx = useRuleContext();
  const target = { character: character.id, replaces: old?.id ?? null };
  const key = `epithet:${character.id}:${old?.id}`;
  const [draft, setDraft] = useDraft<EpithetText | null>(key, null);
  const mayEdit = !checkRule(ctx, reviseEpithet, { ...target, epithet: SOME_EPITHET });

  if (draft && mayEdit) {
    const strike = old && (
      <CommandButton
        rule={reviseEpithet}
        args={{ ...target, epithet: null }}
        drafts={[key]}
        look="quiet"
        confirm={removing(t('Remove this epithet?'), old.words)}
        ifAllowed
      >
        {t('Remove')}
      </CommandButton>
    );
    return (
      <CommandForm
        rule={reviseEpithet}
        args={{ ...target, epithet: filledIn(ctx.table, draft) }}
        drafts={[key]}
        submit={t('Save the epithet')}
        beside={
          <>
            <Cancel draft={draft} saved={old} onClick={() => setDraft(null)} />
            {strike}
          </>
        }
      >
        <EpithetFields name={character.name} example={t('oar-scarred')} epithet={draft} onChange={setDraft} />
      </CommandForm>
    );
  }
  if (!old && !mayEdit) return null;
  return (
    <div className={old ? `spread ${css.item}` : undefined}>
      {old && (
        <EpithetLine
          name={character.name}
          epithet={old}
          gone={whereGone(ctx.table, old.id)}
          by={credited ? credit(ctx.table, old.by) : undefined}
        />
      )}
      {mayEdit && (
        <Button
          look="quiet"
          aria-label={old && t('Edit {words}', { words: old.words })}
          onClick={() => setDraft(old ?? BLANK_EPITHET)}
        >
          {old ? t('Edit') : t('Add an epithet')}
        </Button>
      )}
    </div>
  );
}

export function Epithets({ character, credited }: { character: Character; credited?: boolean }) {
  return [...character.epithets, undefined].map((old) => (
    <EpithetItem key={old?.id ?? 'new'} character={character} old={old} credited={credited} />
  ));
}

/** How far a motivation has come. Pressing the one that it has takes it back to open. */
function Standings({ motivation: { id, words, standing = 'open' } }: { motivation: Motivation }) {
  const ctx = useRuleContext();
  if (checkRule(ctx, markMotivation, { motivation: id, standing: standing === 'open' ? 'advanced' : 'open' }))
    return standing !== 'open' && <span className="wanderlust small"> ({STANDING_NAMES[standing]})</span>;
  return (
    <fieldset className="row" aria-label={t('How “{words}” stands', { words })}>
      {STANDINGS.slice(1).map((one) => (
        <CommandButton
          key={one}
          rule={markMotivation}
          args={{ motivation: id, standing: one === standing ? 'open' : one }}
          look="chip"
          aria-pressed={one === standing}
        >
          {STANDING_NAMES[one]}
        </CommandButton>
      ))}
    </fieldset>
  );
}

function MotivationItem({ old, credited }: { old?: Motivation; credited?: boolean }) {
  const ctx = useRuleContext();
  const replaces = old?.id ?? null;
  const key = `motivation:${old?.id}`;
  const [draft, setDraft] = useDraft<{ words: string } | null>(key, null);
  const mayEdit = !checkRule(ctx, reviseMotivation, { replaces, words: 'any' });

  if (draft && mayEdit) {
    const strike = old && (
      <CommandButton
        rule={reviseMotivation}
        args={{ replaces, words: null }}
        drafts={[key]}
        look="quiet"
        confirm={removing(t('Remove this motivation?'), old.words)}
      >
        {t('Remove')}
      </CommandButton>
    );
    return (
      <CommandForm
        rule={reviseMotivation}
        args={{ replaces, words: draft.words }}
        drafts={[key]}
        submit={t('Save the motivation')}
        beside={
          <>
            <Cancel draft={draft} saved={old} onClick={() => setDraft(null)} />
            {strike}
          </>
        }
      >
        <TextField label={t('Motivation')} value={draft.words} onChange={(words) => setDraft({ words })} />
      </CommandForm>
    );
  }
  if (!old && !mayEdit) return null;
  return (
    <div className={old ? `spread ${css.item}` : undefined}>
      {old && (
        <div>
          <bdi className="story">{old.words}</bdi>
          {credited && <span className="muted small"> ({credit(ctx.table, old.by)})</span>}
          <Standings motivation={old} />
        </div>
      )}
      {mayEdit && (
        <Button
          look="quiet"
          aria-label={old && t('Edit {words}', { words: old.words })}
          onClick={() => setDraft({ words: old?.words ?? '' })}
        >
          {old ? t('Edit') : t('Add a motivation')}
        </Button>
      )}
    </div>
  );
}

export function Motivations({ credited }: { credited?: boolean }) {
  const { motivations } = odysseusOf(useRuleContext().table);
  return [...motivations, undefined].map((old) => (
    <MotivationItem key={old?.id ?? 'new'} old={old} credited={credited} />
  ));
}
