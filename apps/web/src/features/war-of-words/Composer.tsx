import {
  actionOf,
  alliesOf,
  declareAction,
  type Fixes,
  fighterOf,
  letStand,
  nameOf,
  opponentsOf,
  PARTS,
  pass,
  rollsAtOnce,
  type Speaking,
  type Statement,
  sheetOf,
  tasksOf,
  usableAdverbs,
  usableVerbs,
  withVerb,
} from '@wine-dark-sea/rules/war-of-words';
import { rich, say, t } from '../../platform/language';
import { useDraft } from '../../session';
import { Button } from '../../ui/Button';
import { Choice, Tick } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { Corrections } from './Corrections';
import { Dice } from './Dice';
import { SentenceBox } from './SentenceBox';
import { useWar } from './useWar';

const BLANK = { text: '', fixes: {}, misused: false, doubled: false, drawsFire: false, task: null };
const VERBS_OFFERED = 5;

/** `speakers` are those for whom the viewer may speak now. `onClose` leaves a revision. */
type Props = { phase: Speaking; speakers: [string, ...string[]]; onClose(): void };

export function Composer({ phase, speakers, onClose }: Props) {
  const { ctx, table, war, step } = useWar();
  // It outlasts the declaration, so that a sentence which is barred or taken back need not be typed again.
  const [draft, setDraft] = useDraft<{ step: string; said: Statement } | null>('sentence', null);
  const begun = draft?.step === war.step ? draft.said : phase.said;
  const said: Statement =
    begun && speakers.includes(begun.character) ? begun : { ...BLANK, text: begun?.text ?? '', character: speakers[0] };
  const change = (fields: Partial<Statement>) => setDraft({ step: war.step, said: { ...said, ...fields } });
  const fix = (fixes: Fixes) => change({ fixes: { ...said.fixes, ...fixes } });

  const { character } = said;
  const fighter = fighterOf(war, character);
  const stance = fighter.stance ?? 'fire';
  const action = actionOf(table, war, said);
  const verbs = usableVerbs(table, character, stance);
  const answering = phase.at === 'answer';
  const tasks = answering ? [] : tasksOf(war, character);
  const atOnce = rollsAtOnce(ctx, war);

  /** A part that has just been typed takes the place of one that was set by hand. */
  function type(text: string) {
    const read = (text: string) => actionOf(table, war, { ...said, text, fixes: {} }).parts;
    const [was, now] = [read(said.text), read(text)];
    const fixes = { ...said.fixes };
    for (const part of PARTS)
      if (now[part] && JSON.stringify(now[part]) !== JSON.stringify(was[part])) delete fixes[part];
    change({ text, fixes });
  }

  /** A verb that is picked goes into the sentence, if there is one. */
  function offer(verb: string) {
    if (!said.text.trim())
      return fix({ verb, ...(!action.parts.target && foe && { target: { character: foe, words: '' } }) });
    const fixes = { ...said.fixes, verb };
    const written = actionOf(table, war, { ...said, fixes }).marks.some(({ part }) => part === 'verb');
    change({ fixes, text: written ? said.text : withVerb(said.text, action, verb) });
  }

  const foe = answering ? phase.attempt.character : opponentsOf(war, character)[0]?.id;
  const example = actionOf(table, war, {
    ...BLANK,
    character,
    fixes: {
      verb: verbs[0]?.word,
      adverb: usableAdverbs(table, character, stance)[0],
      target: foe ? { character: foe, words: '' } : null,
      relationship: sheetOf(table, character).relationships[0],
    },
  });
  const exit = answering ? (
    <CommandButton rule={letStand} args={step}>
      {t('Let it stand')}
    </CommandButton>
  ) : (
    <CommandButton rule={pass} args={step} title={t('Passing spends one action.')}>
      {t('Pass')}
    </CommandButton>
  );

  return (
    <CommandForm
      rule={declareAction}
      args={{ ...step, ...said }}
      drafts={atOnce ? ['sentence'] : []}
      onDone={onClose}
      submit={answering ? (atOnce ? t('Answer and roll') : t('Answer')) : atOnce ? t('Declare and roll') : t('Declare')}
      look="gold"
      beside={
        <>
          {exit}
          {phase.said && <Button onClick={onClose}>{t('Leave it as it was')}</Button>}
        </>
      }
    >
      {speakers.length > 1 && (
        <Choice
          label={t('Who answers')}
          value={character}
          options={speakers.map((id) => ({ value: id, label: nameOf(table, id) }))}
          onChange={(character) => change({ ...BLANK, text: said.text, character })}
        />
      )}
      <SentenceBox
        label={
          answering
            ? t('{name}’s answer, which spends an action: type it, or pick its parts', {
                name: nameOf(table, character),
              })
            : t('{name}’s action: type it, or pick its parts', { name: nameOf(table, character) })
        }
        example={action.parts.verb ? action.sentence : example.sentence}
        text={said.text}
        marks={action.marks}
        onChange={type}
      />
      {!action.verb && (
        <fieldset className="row">
          <legend className="unseen">{t('Verbs that would work')}</legend>
          {said.text && action.refusal && <p className="warning small">{say(action.refusal)}</p>}
          {verbs
            .filter(({ word }) => word !== action.parts.verb)
            .slice(0, VERBS_OFFERED)
            .map(({ word, sides }) => (
              <Button key={word} look="chip" onClick={() => offer(word)}>
                {word} <span className="muted">d{sides}</span>
              </Button>
            ))}
        </fieldset>
      )}
      <Dice action={action} doubled={said.doubled} />
      <Corrections said={said} stance={stance} action={action} onFix={fix} onVerb={offer} />
      {tasks.length > 0 && (
        <Choice
          label={t('It works towards')}
          value={action.task?.id ?? ''}
          options={[
            { value: '', label: t('something new') },
            ...tasks.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onChange={(task) => change({ task: task || null })}
        />
      )}
      <div className="small">
        {(fighter.actions > 1 || said.doubled) && (
          <Tick checked={said.doubled} onChange={(doubled) => change({ doubled })}>
            {rich('Two actions <span>(roll the verb twice)</span>', {
              span: (words) => <span className="muted">{words}</span>,
            })}
          </Tick>
        )}{' '}
        {(alliesOf(war, character).length > 0 || said.drawsFire) && (
          <Tick checked={said.drawsFire} onChange={(drawsFire) => change({ drawsFire })}>
            {rich('Draw fire <span>(−1 success, allies +1 step)</span>', {
              span: (words) => <span className="muted">{words}</span>,
            })}
          </Tick>
        )}{' '}
        {action.parts.equipment && (
          <Tick checked={said.misused} onChange={(misused) => change({ misused })}>
            {rich('Misused <span>(−1 step)</span>', { span: (words) => <span className="muted">{words}</span> })}
          </Tick>
        )}
      </div>
    </CommandForm>
  );
}
