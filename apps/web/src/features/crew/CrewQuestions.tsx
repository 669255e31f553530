import type { RuleContext } from '@wine-dark-sea/rules/core';
import { basicsOf, inPort } from '@wine-dark-sea/rules/core';
import {
  exampleEpithet,
  exampleMotivation,
  fitted,
  giftsOwed,
  giveEpithet,
  giveMotivation,
  makeMariner,
  marinersOwed,
  owedBy,
  sharedGiftsOwed,
} from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useDraft, useRuleContext, useTableStore } from '../../session';
import type { Look } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { CommandForm } from '../../widgets/commands/CommandButton';
import css from '../../widgets/crew/crew.module.css';
import { BLANK_EPITHET, EpithetFields, filledIn } from '../../widgets/crew/Epithet';
import { Suggest } from '../../widgets/crew/Suggest';
import { MarinerForm } from './MarinerForm';

type Props = { look: Look };

function EpithetQuestion({ look }: Props) {
  const { table } = useRuleContext();
  const [epithet, setEpithet] = useDraft('epithet', BLANK_EPITHET);
  const suggest = (
    <Suggest example={exampleEpithet} over={epithet} onPick={(example) => setEpithet(fitted(table, example))}>
      {t('Suggest one')}
    </Suggest>
  );
  return (
    <CommandForm
      rule={giveEpithet}
      args={{ epithet: filledIn(table, epithet) }}
      drafts={['epithet']}
      submit={t('Give this epithet')}
      look={look}
      beside={suggest}
    >
      <EpithetFields
        name={basicsOf(useTableStore.getState().table).hero}
        example={t('honey-tongued')}
        epithet={epithet}
        onChange={setEpithet}
      />
    </CommandForm>
  );
}

function MotivationQuestion({ look }: Props) {
  const [words, setWords] = useDraft('motivation', '');
  const suggest = (
    <Suggest example={exampleMotivation} over={words} onPick={setWords}>
      {t('Suggest one')}
    </Suggest>
  );
  return (
    <CommandForm
      rule={giveMotivation}
      args={{ words }}
      drafts={['motivation']}
      submit={t('Give this motivation')}
      look={look}
      beside={suggest}
    >
      <TextField
        label={t('Motivation')}
        example={t('To see what lies behind the sunset')}
        value={words}
        onChange={setWords}
      />
    </CommandForm>
  );
}

const QUESTIONS = {
  epithet: {
    ask: t('What is Odysseus known as?'),
    hint: t('An epithet adds a die whenever one of its traits matters.'),
    Form: EpithetQuestion,
  },
  motivation: {
    ask: t('Why does he leave home again?'),
    hint: t('A conflict that is about this reason gains a die, or loses one.'),
    Form: MotivationQuestion,
  },
  mariner: {
    ask: t('Who sails with him?'),
    hint: t('This mariner is yours to play. While you are the GM, a friend borrows them.'),
    Form: ({ look }: Props) => <MarinerForm rule={makeMariner} submit={t('Add this mariner')} look={look} />,
  },
};

/** This player's own share comes first, and then whatever the whole table still owes him. */
function nextQuestion({ table, actor }: RuleContext): keyof typeof QUESTIONS | null {
  if (!inPort(table) && marinersOwed(table, actor) > 0) return 'mariner';
  if (giftsOwed(table, 'epithets', actor) > 0) return 'epithet';
  if (giftsOwed(table, 'motivations', actor) > 0) return 'motivation';
  if (marinersOwed(table, actor) > 0) return 'mariner';
  if (!inPort(table)) return null;
  if (sharedGiftsOwed(table, 'epithets') > 0) return 'epithet';
  return sharedGiftsOwed(table, 'motivations') > 0 ? 'motivation' : null;
}

/** One question at a time. */
export function CrewQuestions({ look }: Props) {
  const ctx = useRuleContext();
  const next = nextQuestion(ctx);
  if (!next) return null;
  const { ask, hint, Form } = QUESTIONS[next];
  const shared = owedBy(ctx.table, ctx.actor).length === 0;
  return (
    <section key={next} className="stack" aria-label={ask}>
      <div>
        <h2 className={css.question}>{ask}</h2>
        <p className="muted small">{shared ? t('He needs three, so any of you can give one more.') : hint}</p>
      </div>
      <Form look={look} />
    </section>
  );
}
